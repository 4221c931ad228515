"""What the cards of one game ask about. A game remembers and offers some things only if a card can tell."""

from __future__ import annotations

from functools import lru_cache

from kf_widgets.engine.cards import Card, Printed, mentions, said_by
from kf_widgets.engine.state import State


class _Inventory:
    """What the cards of a game come to."""

    def __init__(self, roster: frozenset[Card], *tokens: Printed | None) -> None:
        faces = [token for token in tokens if token]
        self.printed = frozenset([*(card.printed for card in roster), *faces])
        self.words = frozenset[str]().union(*map(said_by, self.printed))
        self.houses = frozenset([house for card in roster for house in card.houses] + [each.house for each in faces])


# Cards move all the time, but seldom join or leave a game.
_inventory_of = lru_cache(maxsize=64)(_Inventory)


def _inventory(state: State) -> _Inventory:
    first, second = state.sides
    return _inventory_of(state.roster, first.token, second.token)


def printed_in(state: State) -> frozenset[Printed]:
    """Every card of the game, wherever it is, and whatever it is in play as."""
    return _inventory(state).printed


def any_card_says(state: State, *words: str) -> bool:
    return not _inventory(state).words.isdisjoint(words)


def houses_at_hand(state: State) -> set[str]:
    """Those of the decks, and those that the game's cards have or speak of."""
    cards, (first, second) = _inventory(state), state.sides
    return {*first.houses, *second.houses, *cards.houses, *cards.words.intersection(state.nameable_houses)}


@lru_cache(maxsize=64)
def cards_saying(roster: frozenset[Card], *words: str) -> list[Card]:
    return [card for card in roster if mentions(card.printed, words)]
