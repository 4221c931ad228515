"""What forbids discarding a card, and the moves that cards offer from a discard pile."""

from __future__ import annotations

from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Move, Refusal
from kf_widgets.engine.rules.legality.common import Refusals, barred
from kf_widgets.engine.sources import applying, index
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context


def against_discarding(state: State, card: Card) -> Refusals:
    """Besides its house."""
    found = barred(state, "cannot_discard", card)
    if "kept_in_hand" in card.printed.play_rules:
        found += (Refusal("kept_in_hand", "ability.card-beats-rules", card),)
    return found


def _offers(state: State) -> list[Context]:
    return [each for each in applying(state, "move_from_discard") if each.you == state.active]


def offer_of(state: State, card: Card) -> Context:
    return next(each for each in _offers(state) if each.card is card)


def has_a_move(state: State, card: Card) -> bool:
    """Does it lie in the active player's discard pile with a move to offer, whether or not that is open now?"""
    sources = index(state).get("move_from_discard", ())
    return any(source.card is card and source.controller == state.active for source in sources)


def against_its_move(state: State, card: Card) -> Refusals:
    is_open = any(each.card is card for each in _offers(state))
    return () if is_open else (Refusal("move_from_discard", "zone.abilities-in-discard", card),)


def moves_from_discard(state: State) -> list[Move]:
    return [Move("action", each.card) for each in _offers(state)]
