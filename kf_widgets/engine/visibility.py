"""Who may know what (zone.visibility). A state hides nothing, so each view (a table, a log, a bot) asks here."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from operator import attrgetter

from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.piles import shows_top_card
from kf_widgets.engine.records import EVERYONE, NOBODY, Event, Question
from kf_widgets.engine.sides import HIDDEN_ZONES, SIDE_ZONES, Side, Zone
from kf_widgets.engine.state import State


def witness(state: State, card: Card) -> int:
    """Who may look at the card where it now is."""
    player, zone = state.place.get(card, (card.owner, "playing"))
    if card in state.revealed or card in state.face_up or (zone == "deck" and card in shown_top_cards(state)):
        return EVERYONE
    usual = state.controller(state.holder[card]) if zone == "under" else _witness_of_pile(player, zone)
    return either(usual, state.looked_at[card]) if card in state.looked_at else usual


def shown_top_cards(state: State) -> list[Card]:
    """Of the decks that are played with their top card revealed."""
    return [side.deck[0] for player, side in enumerate(state.sides) if side.deck and shows_top_card(state, player)]


@cache
def _piles_open_to(viewer: int, player: int) -> Callable[[Side], tuple[Pile, ...]]:
    return attrgetter(*(zone for zone in SIDE_ZONES if _witness_of_pile(player, zone) in (EVERYONE, viewer)))


def _witness_of_pile(player: int, zone: Zone) -> int:
    if zone not in HIDDEN_ZONES:
        return EVERYONE
    return NOBODY if zone == "deck" else player


def either(first: int, second: int) -> int:
    """Who knows a card that one witness saw leave a zone, and another saw arrive."""
    if first in (NOBODY, second):
        return second
    return first if second == NOBODY else EVERYONE


def sees(state: State, card: Card, viewer: int, question: Question | None = None) -> bool:
    """A player who picks from a hidden pile looks at the cards on offer."""
    if witness(state, card) in (EVERYONE, viewer):
        return True
    return question is not None and question.player == viewer and card in question.answers


def back_of(state: State, card: Card, viewer: int) -> Card | None:
    """The card that a token creature really is. Only its controller may look, and only once it is in play."""
    return state.backs.get(card) if state.in_play.get(card) == viewer else None


def seen_cards(state: State, viewer: int, question: Question | None = None) -> set[Card]:
    """All the cards that the viewer `sees`. Those of one pile have the same witness, unless they are being shown."""
    shown = (*state.revealed, *state.face_up, *state.looked_at, *shown_top_cards(state))
    alone = (*state.holder, *shown, *(question.answers if question else ()))
    seen = {
        card for card in alone if isinstance(card, Card) and card in state.place and sees(state, card, viewer, question)
    }
    for player, side in enumerate(state.sides):
        seen.update(*_piles_open_to(viewer, player)(side))
    return seen


def as_seen(event: Event, viewer: int, reveal: bool = False) -> Event:
    """The event as the viewer knows it: with its cards, or without them and seen by nobody."""
    if reveal or event.seen_by in (EVERYONE, viewer):
        return event._replace(seen_by=viewer) if event.seen_by == NOBODY else event
    return event._replace(cards=(), seen_by=NOBODY)
