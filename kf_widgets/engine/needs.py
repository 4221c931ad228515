"""What the cards of one game ask about. A game remembers and offers some things only if a card can tell."""

from __future__ import annotations

from functools import lru_cache

from kf_widgets.engine.cards import Card, Printed, mentions
from kf_widgets.engine.state import State


def printed_in(state: State) -> frozenset[Printed]:
    """Every card of the game, wherever it is, and whatever it is in play as."""
    return frozenset([card.printed for card in state.roster] + [side.token for side in state.sides if side.token])


def any_card_says(state: State, *words: str) -> bool:
    return not state.words.isdisjoint(words)


def houses_at_hand(state: State) -> set[str]:
    """Those of the decks, and those that the game's cards have or speak of."""
    first, second = state.sides
    tokens = (side.token.house for side in state.sides if side.token)
    spoken_of = state.words.intersection(state.nameable_houses)
    return {*first.houses, *second.houses, *_houses_of(state.roster), *tokens, *spoken_of}


# Cards move all the time, but seldom join or leave a game.
@lru_cache(maxsize=64)
def _houses_of(roster: frozenset[Card]) -> set[str]:
    return {house for card in roster for house in card.houses}


@lru_cache(maxsize=64)
def cards_saying(roster: frozenset[Card], *words: str) -> list[Card]:
    return [card for card in roster if mentions(card.printed, words)]
