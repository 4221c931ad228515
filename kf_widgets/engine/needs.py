"""What the cards of one game ask about. A game remembers and offers some things only if a card can tell."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from kf_widgets.engine.cards import Card, Printed, said_by
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.state import State


class _Inventory(NamedTuple):
    printed: frozenset[Printed]
    words: frozenset[str]
    houses: frozenset[str]


def _inventory(state: State) -> _Inventory:
    first, second = state.sides
    return _inventory_of(tuple(state.place), tuple(state.guessed_backs.items()), first.token, second.token)


# Cards move all the time, but seldom join or leave a game.
@lru_cache(maxsize=64)
def _inventory_of(cards: Pile, guessed_backs: tuple[tuple[Card, Card], ...], *tokens: Printed | None) -> _Inventory:
    backs = dict(guessed_backs)
    pieces = [piece for card in cards if card.form for piece in ((backs[card],) if card in backs else card.physical)]
    printed = frozenset([card.printed for card in (*cards, *pieces)] + [token for token in tokens if token])
    houses = [house for card in (*cards, *pieces) for house in card.houses] + [token.house for token in tokens if token]
    return _Inventory(printed, frozenset().union(*map(said_by, printed)), frozenset(houses))


def printed_in(state: State) -> frozenset[Printed]:
    """Every card of the game, wherever it is, and whatever it is in play as."""
    return _inventory(state).printed


def any_card_says(state: State, *words: str) -> bool:
    return not _inventory(state).words.isdisjoint(words)


def houses_at_hand(state: State) -> set[str]:
    """Those of the decks, and those that the game's cards have or speak of."""
    cards, (first, second) = _inventory(state), state.sides
    return {*first.houses, *second.houses, *cards.houses, *cards.words.intersection(state.nameable_houses)}
