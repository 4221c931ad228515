"""Telling what a seat can count on from what rests on a guess at the hidden cards."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from itertools import pairwise

from kf_widgets.engine.cards import Card
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.visibility import seen_cards


def _seen(moment: Situation, seat: int) -> set[Card]:
    return seen_cards(moment.state, seat, moment.question)


def view(moment: Situation) -> Hashable:
    """What the player who is to decide sees. It is the same for a moment and for every guess at it."""
    state, seen = moment.state, _seen(moment, moment.state.active)
    places = frozenset(zip(seen, map(state.place.__getitem__, seen), strict=True))
    sides = tuple((side.aember, side.keys, side.chains, len(side.hand), side.battleline) for side in state.sides)
    tokens = frozenset((name, frozenset(holders.items())) for name, holders in state.tokens.items())
    asked = moment.question and (moment.question.purpose, tuple(moment.question.answers), len(state.tagged))
    return state.turn, state.step, state.house, state.tide, state.this_turn, state.lasting, places, sides, tokens, asked


def is_gamble(moments: Sequence[Situation], seat: int) -> bool:
    """Could the table have come out otherwise? Cards that are only drawn change nothing on it."""
    first, last = moments[0], moments[-1]
    turned_up = set[Card]().union(*(_seen(each, seat).union(each.revealed) for each in moments[1:])) - _seen(
        first, seat
    )
    # The shuffle for the draw at the end of a turn changes nothing on it either.
    in_the_turn = [moment.state for moment in moments if moment.state.turn == first.state.turn]
    return in_the_turn[-1].chance != first.state.chance or not turned_up.issubset(last.state.sides[seat].hand)


def sure_part(moments: Sequence[Situation], seat: int) -> int:
    """How many of these moments, each made from the one before, can be foreseen at the first.

    It ends where the seat learns something that it could still act on, or that chance decides.
    """
    known = _seen(moments[0], seat)
    for at, (before, after) in enumerate(pairwise(moments), 1):
        seen = _seen(after, seat)
        if after.state.turn != before.state.turn:
            if is_gamble((before, after), seat):
                return at
        elif after.state.chance != before.state.chance or not (seen <= known and known.issuperset(after.revealed)):
            return at
        known = seen
    return len(moments)
