"""The rounds of a repeated effect. Picks that are made in them often come to the same in any order."""

from __future__ import annotations

from functools import lru_cache
from typing import Self

from kf_widgets.engine.records import Round
from kf_widgets.engine.terms import Context, Effect

# With these, a round could begin by reading what the last one picked or did, which the state doesn't hold.
_LOOKING_BACK = frozenset((
    "it", "those", "foe", "that_many", "you_did", "if_you_do", "its_owner", "it_is_destroyed", "destroyed_by_it",
    "damaged_this_way", "destroyed_this_way",
))  # fmt: skip


class Rounds:
    """Within it, the questions of each round after the first say where they stand."""

    def __init__(self, context: Context, effect: Effect) -> None:
        self._context, self._effect = context, effect
        self._outer = context.run.round
        self._starts: tuple[int, ...] = (len(context.run.given),)

    def __enter__(self) -> Self:
        self._context.run.round = None
        return self

    def __exit__(self, *_: object) -> None:
        self._context.run.round = self._outer

    def end_one(self) -> None:
        context, run = self._context, self._context.run
        self._starts += (len(run.given),)
        if self._starts[-1] > self._starts[0] and _picks_afresh(self._effect):
            memory = frozenset(context.picked), context.remembered, context.number, context.house, context.named
            run.round = Round(self._starts, context.state.copy(), (self._effect, run.depth, memory))


@lru_cache(maxsize=256)
def _picks_afresh(effect: Effect) -> bool:
    """Does each round pick a card, with no regard to the last? Other rounds ask too little to be worth comparing."""
    for term in effect.walk():
        if term.name == "one":
            return _LOOKING_BACK.isdisjoint(each.name for each in term.walk())
        if term.name in _LOOKING_BACK:
            break
    return False
