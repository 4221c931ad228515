"""What a drill is, and the pieces from which drills are made."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from kf_widgets.game.entries import Entry, made_up, placed
from kf_widgets.game.game import Game
from kf_widgets.scripts.moves import AnyMove
from kf_widgets.scripts.statements import Fact

# Their texts have no word that needs teaching, and do nothing while they stand in play, reap, or lie in a pile.
BROBNAR = ("Groke", "Bumpsy", "Headhunter", "Flamewake Shaman")
OTHERS = ("Yurk", "The Terror", "Mighty Tiger", "Dust Pixie", "Fuzzy Gruen")
PLAIN = (*BROBNAR, *OTHERS)


class Deal(NamedTuple):
    """The engine supplies the answer."""

    words: str
    """What the learner is told is `review.drill.<words>`."""
    start: Game
    script: Sequence[AnyMove]
    ask: Fact
    told: Mapping[str, object] = {}
    """What the words must say, because the table doesn't show it."""


Drill = Callable[[Random, bool], Deal]
"""With True it deals the question. With False and the same dice it deals its twin, which lacks what brings the rule
into play, or plays as it would without the rule. The twin's answer is the likely slip, and what happens in the question
but not in its twin is the explanation. A script may end in a move that the rules refuse."""


def toss(chance: Random) -> bool:
    return chance.random() < 0.5


def mine(title: str, power: int, keywords: str = "", armor: int = 0, **tokens: int) -> Entry:
    """A creature of the active house with no text, so that no other rule comes into it."""
    return _creature("brobnar", title, power, keywords, armor, tokens)


def theirs(title: str, power: int, keywords: str = "", armor: int = 0, **tokens: int) -> Entry:
    return _creature("dis", title, power, keywords, armor, tokens)


def _creature(house: str, title: str, power: int, keywords: str, armor: int, tokens: Mapping[str, Any]) -> Entry:
    return placed(made_up(power, armor, keywords, title=title, house=house), **tokens)
