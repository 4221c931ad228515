"""Two decks on a table, before setup."""

from __future__ import annotations

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import first_set, houses
from kf_widgets.decks.deck import Deck, set_of
from kf_widgets.engine.cards import Card
from kf_widgets.engine.sides import Side, Zone
from kf_widgets.engine.state import State
from kf_widgets.game.card_rules import asks_about_tide
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.reading_states import MOST
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened


def dealt(decks: tuple[Deck, Deck], chains: Field) -> State:
    for deck in decks:
        if not isinstance(deck, Deck):
            raise KeyForgeError(say("errors.not_a_deck", name=shortened(deck)))
    if not isinstance(chains.value, list | tuple) or len(chains.value) != len(decks):
        chains.fail("two_chains")
    first, second = (_side(deck, each.number(most=MOST["chains"])) for deck, each in zip(decks, chains, strict=True))
    state = State(first, second, houses())
    state.step = "setup"
    state.tide = "neutral" if any(map(_brings_the_tide, decks)) else None
    for player, deck in enumerate(decks):
        for each in deck.cards:
            card = Card(len(state.place) + 1, LIBRARY[each.id], player, each.house, each.enhancements)
            state.put(card, player, "deck")
    for player, deck in enumerate(decks):
        outside: list[tuple[str | None, Zone]] = [(each, "prophecies") for each in deck.prophecies]
        for card_id, zone in (*outside, (deck.archon_power, "archon_power")):
            if card_id:
                state.put(Card(len(state.place) + 1, LIBRARY[card_id], player), player, zone)
    return state


def _side(deck: Deck, chains: int) -> Side:
    return Side(deck.houses, chains=chains, token=LIBRARY[deck.token] if deck.token else None)


def _brings_the_tide(deck: Deck) -> bool:
    """Every deck of the tide's set does, and so does any other that has one of that set's cards about it."""
    of_its_set = (LIBRARY[card.id] for card in deck.cards if (home := first_set(card.id)) and home.tide)
    return set_of(deck).tide or any(map(asks_about_tide, of_its_set))
