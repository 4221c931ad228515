"""What the cards of one game ask about. A game remembers and offers some things only if a card can tell."""

from __future__ import annotations

from functools import cached_property, lru_cache
from operator import attrgetter

from kf_widgets.engine.cards import Printed, said_by
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.state import State


class _Inventory:
    """What the cards of a game come to."""

    def __init__(self, cards: Pile, backs: Pile, *tokens: Printed | None) -> None:
        self._cards = [*cards, *backs, *(piece for card in cards if card.form for piece in card.made_of)]
        self._tokens = [token for token in tokens if token]
        self.printed = frozenset([*map(attrgetter("printed"), self._cards), *self._tokens])
        self.words = _said_by_any(self.printed)

    @cached_property
    def houses(self) -> frozenset[str]:
        return frozenset([house for card in self._cards for house in card.houses] + [x.house for x in self._tokens])


@lru_cache(maxsize=64)
def _said_by_any(cards: frozenset[Printed]) -> frozenset[str]:
    return frozenset().union(*map(said_by, cards))


# Cards move all the time, but seldom join or leave a game.
_inventory_of = lru_cache(maxsize=64)(_Inventory)


def _inventory(state: State) -> _Inventory:
    first, second = state.sides
    return _inventory_of(tuple(state.place), tuple(state.backs.values()), first.token, second.token)


def printed_in(state: State) -> frozenset[Printed]:
    """Every card of the game, wherever it is, and whatever it is in play as."""
    return _inventory(state).printed


def any_card_says(state: State, *words: str) -> bool:
    return not _inventory(state).words.isdisjoint(words)


def houses_at_hand(state: State) -> set[str]:
    """Those of the decks, and those that the game's cards have or speak of."""
    cards, (first, second) = _inventory(state), state.sides
    return {*first.houses, *second.houses, *cards.houses, *cards.words.intersection(state.nameable_houses)}
