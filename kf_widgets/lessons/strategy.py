"""The kinds of lesson that say one line of play is better than another. Each carries what the tests must prove."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kf_widgets.decks.deck import Deck
from kf_widgets.game.game import Game
from kf_widgets.lessons.kinds import Exercise, Lesson
from kf_widgets.scripts.moves import AnyMove, ScriptedMove
from kf_widgets.scripts.statements import Fact

SOLUTION = "solution"


class AtBest(NamedTuple):
    """A number that a text gives: after the `line`, the learner can bring the `fact` to `value`, and no higher.

    The line is the name of a mistake, or `SOLUTION`. With `lowest`, it is as low as the number goes with no key forged.
    """

    line: str
    fact: Fact
    value: int
    lowest: bool = False


@dataclass(kw_only=True, eq=False, repr=False)
class Advice(Exercise):
    """An exercise in judgment, with no luck in it.

    It claims that its solution holds against every reply, that none of its mistakes can be mended, and that the goal
    is lost by every first move but the `openings`, which are written without their answers.
    """

    openings: Sequence[ScriptedMove]
    numbers: Sequence[AtBest] = ()


class Prospect(NamedTuple):
    """A measure of a deal: 1 if the `aim` is met in the turn that is under way, with best play, and otherwise 0.

    In the learner's turn some line must reach it. In the opponent's, no line may undo it.
    """

    aim: Fact


class Harvest(NamedTuple):
    """A measure of a deal: the Æmber that the learner gains in so many `turns`, while the opponent only passes.

    Each turn takes the house with the most to play and reap, plays its creatures and Æmber bonuses, reaps, and
    discards the rest of that house.
    """

    turns: int


class Alternative(NamedTuple):
    """`total` is the sum of the measure over all the deals, each taken after these `moves`."""

    moves: Sequence[AnyMove]
    total: int


@dataclass(kw_only=True, eq=False, repr=False)
class Odds(Lesson):
    """Choose among the `options`, then see how each did when the unseen cards were dealt afresh `deals` times.

    The totals are stored, so nobody waits for them. A `deck` is offered to be read.
    """

    start: Game
    options: Mapping[str, Alternative]
    measure: Prospect | Harvest
    deals: int
    deck: Deck | None = None

    @property
    def best(self) -> str:
        return max(self.options, key=lambda name: self.options[name].total)
