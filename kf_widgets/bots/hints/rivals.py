"""The next best line: the one that does something else with this card, house or answer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kf_widgets.bots.base import answer_numbers
from kf_widgets.bots.effort import likeliest_first
from kf_widgets.bots.hints.advantages import AIMS, advantages, are_alike, major
from kf_widgets.bots.hints.foresight import Foresight, SureLine
from kf_widgets.bots.hints.key_race import urgency, way_to
from kf_widgets.bots.lines import END
from kf_widgets.bots.tree import Intent, meaning
from kf_widgets.engine.records import Move, Spot
from kf_widgets.engine.state import State

# So many other decisions get a first look, and the best few of them are played out.
MOST_LOOKED_AT, MOST_PLAYED_OUT = 12, 3
# Two lines are about as good if they are this close, in hundredths of an Æmber.
CLOSE = 40


class Rival(NamedTuple):
    """If it isn't `named`, it is the same turn without the advised move."""

    line: SureLine
    named: bool = True


def rival_of(line: SureLine, foresight: Foresight, planned: Sequence[SureLine] = ()) -> Rival | None:
    """None if there is no other decision that can be foreseen. `planned` are lines at hand for other houses."""
    choice, start = line.choice, foresight.root.state
    others = [*_other_lines(line, foresight, planned)]
    best = max(others, key=lambda each: (urgency(each, foresight.seat), each.value), default=None)
    if isinstance(choice, Move) and (choice.card or choice.kind == "tide"):
        without = foresight.sure(line.intents[1:])
        if best is None or not _is_worth_naming(best, line, without, foresight):
            return Rival(without, named=False)
    if best is None:
        return None
    # Only a search for it can say that the other decision gives up a key.
    aim = next((AIMS[each.kind] for each in advantages(line, best, start) if each.kind in AIMS), None)
    return Rival((aim and way_to(aim, foresight, best.moves[0].intent)) or best)


def _is_worth_naming(other: SureLine, line: SureLine, without: SureLine, foresight: Foresight) -> bool:
    """Whoever is told to discard a card wonders about playing it. Another use must have something to offer."""
    start = foresight.root.state
    if isinstance(line.choice, Move) and line.choice.kind == "discard":
        return True
    if not advantages(line, other, start):
        return bool(advantages(other, line, start)) or is_idle(line, other, start)
    gains = major(advantages(other, without, start))
    return other.value > without.value and bool(gains or (line.value - other.value < CLOSE and _is_a_use(other)))


def is_idle(played: SureLine, discarded: SureLine, start: State) -> bool:
    """Do these lines play and discard a card, to the same end?"""
    kinds = [each.choice.kind for each in (played, discarded) if isinstance(each.choice, Move)]
    return kinds == ["play", "discard"] and are_alike(played, discarded, start)


def _is_a_use(line: SureLine) -> bool:
    return isinstance(line.choice, Move) and line.choice.kind != "discard"


def _other_lines(line: SureLine, foresight: Foresight, planned: Sequence[SureLine]) -> Iterator[SureLine]:
    choice, root = line.choice, foresight.root
    is_house = isinstance(choice, Move) and choice.kind == "house"
    at_hand = [each for each in planned if is_house and each.choice != choice and not each.is_blind]
    firsts = (each for each in _other_decisions(line, foresight) if each.move not in [x.choice for x in at_hand])
    alone = [(first, foresight.sure([first])) for first in islice(firsts, MOST_LOOKED_AT)]
    foreseen = [(first, each) for first, each in alone if not each.lucky and not each.is_blind]
    foreseen.sort(key=lambda pair: (urgency(pair[1], foresight.seat), pair[1].value), reverse=True)
    yield from at_hand
    for first, each in foreseen[:MOST_PLAYED_OUT]:
        rest = [] if is_house else line.intents[1:]
        # To end the turn is weighed against one more move, and a long line is not worth it on a crowded table.
        if choice == END:
            yield each
        elif foresight.is_crowded and root.state.step == "main":
            yield foresight.sure([first, *rest])
        else:
            yield foresight.completed(first, rest)


def _other_decisions(line: SureLine, foresight: Foresight) -> list[Intent]:
    root, choice = foresight.root, line.choice
    if isinstance(choice, int):
        assert root.question
        answers, later = root.question.answers, line.moves[0].intent.answers[1:]
        numbers = dict.fromkeys([*likeliest_first(root, answer_numbers(root)), *range(len(answers))])
        others = [meaning(answers[number], root) for number in numbers if number != choice]
        # Where a creature stands has no bearing on what it then asks.
        return [Intent(None, (each, *later) if isinstance(each, Spot) else (each,)) for each in others]
    moves = [move for move in root.legal if move not in (choice, END) and (choice == END or move.card is choice.card)]
    return [Intent(move) for move in sorted(moves, key=lambda move: move.kind in ("fight", "discard"))]
