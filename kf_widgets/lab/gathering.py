"""A table on which to try several cards together."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.game.game import Game
from kf_widgets.game.reference import CardFacts
from kf_widgets.game.scenario import Entry, made_up, scenario

IN_PLAY = ("creature", "artifact")
STAND_IN_POWER = 4


def gathered(yours: Sequence[CardFacts], theirs: Sequence[CardFacts] = ()) -> Game:
    """Your creatures and artifacts are in play and the rest in hand, with the house of the first of those active.

    A side without a creature gets a plain one, so that there is something to attack, to upgrade or to aim at.
    """
    hand = [each for each in yours if each.type not in IN_PLAY]
    return scenario(_manned([each for each in yours if each.type in IN_PLAY]), _manned(theirs), hand=hand)


def _manned(cards: Sequence[CardFacts]) -> Sequence[Entry]:
    return cards if any(each.type == "creature" for each in cards) else [*cards, made_up(STAND_IN_POWER)]
