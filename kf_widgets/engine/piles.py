"""What follows from a player's piles: being haunted, and whether the order of a discard pile can matter."""

from __future__ import annotations

from functools import lru_cache

from kf_widgets.engine.cards import READ_DISCARD_ORDER, Card, Printed, mentions
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import State

HAUNTING_PILE = 10


def is_haunted(state: State, player: int) -> bool:
    return len(state.sides[player].discard) >= HAUNTING_PILE or bool(applying(state, "haunted", player=player))


def shows_top_card(state: State, player: int) -> bool:
    """Does the player play with the top card of their deck revealed?"""
    return bool(applying(state, "top_card_shown", player=player))


@lru_cache(maxsize=4096)
def _reads_the_other_pile(printed: Printed) -> bool:
    terms = (term for ability in printed.abilities for term in ability.walk())
    looks_across = any(term.name in READ_DISCARD_ORDER and term.args[-1].name != "you" for term in terms)
    return looks_across or "treachery" in printed.keywords


@lru_cache(maxsize=16)
def _possible_readers(cards: Pile) -> list[Card]:
    return [card for card in cards if card.form or mentions(card.printed, READ_DISCARD_ORDER)]


def order_is_read(state: State, player: int) -> bool:
    """Is there a card in the game that goes by the order of this player's discard pile?"""
    if not state.ordered_discards:
        return False
    cards = [
        (each.printed, (card.owner, state.controller(card)))
        for card in _possible_readers(tuple(state.place))
        for each in (card, *state.pieces(card))
    ]
    cards += [(side.token, (seat, seat)) for seat, side in enumerate(state.sides) if side.token]
    return any(
        mentions(printed, READ_DISCARD_ORDER) and (player in holders or _reads_the_other_pile(printed))
        for printed, holders in cards
    )
