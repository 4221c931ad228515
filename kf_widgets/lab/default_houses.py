"""What follows the cards placed, until it is set by hand: houses, the active house, and the cards left to draw."""

from __future__ import annotations

from collections.abc import Iterator

from kf_widgets.cards import sets
from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.cards import Card
from kf_widgets.engine.state import State
from kf_widgets.engine.stats import HOUSES_PER_DECK
from kf_widgets.game.filler import filler_deck
from kf_widgets.lab.placing import take_away


def _cards(state: State, player: int) -> tuple[Card, ...]:
    side = state.sides[player]
    return side.hand + side.battleline + side.artifacts + side.discard + side.archives + side.purged


def likeliest_house(state: State) -> str:
    """As in a scenario: that of the active player's first card in hand, or else in play."""
    return next((card.house for card in _cards(state, state.active)), state.sides[state.active].houses[0])


def likeliest_houses(state: State, player: int) -> tuple[str, ...]:
    active = [state.house] if state.house and player == state.active else []
    seen = (card.house for card in _cards(state, player) if card.owner == player)
    return tuple(dict.fromkeys((*active, *seen, *sets.houses())))[:HOUSES_PER_DECK]


def set_houses(state: State, player: int, houses: tuple[str, ...], handles: Iterator[int]) -> None:
    """A scenario's stock of plain cards to draw, if it is still whole, changes with the houses."""
    side = state.sides[player]
    stock = filler_deck(side.houses)
    bottom = side.deck[-len(stock) :]
    if houses != side.houses and [card.id for card in bottom] == stock:
        for card in bottom:
            take_away(state, card)
        for card_id in filler_deck(houses):
            state.put(Card(next(handles), LIBRARY[card_id], player), player, "deck", len(side.deck))
    side.houses = houses
