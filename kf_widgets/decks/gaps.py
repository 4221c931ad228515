"""What a deck of a later set should have, and lacks because its file left it out."""

from __future__ import annotations

from kf_widgets.decks import extras
from kf_widgets.decks.deck import Deck, set_of
from kf_widgets.decks.sets import ARCHON_POWER, PROPHECY, TOKEN


def gaps_in(deck: Deck) -> list[str]:
    """Any of "token", "prophecies", "archon_power" and "enhancements"."""
    outside = {"token": TOKEN, "prophecies": PROPHECY, "archon_power": ARCHON_POWER}
    gaps = [fact for fact, kind in outside.items() if not getattr(deck, fact) and extras.of_type(set_of(deck), kind)]
    has_icons = any(card.enhancements for card in deck.cards)
    return gaps + (["enhancements"] if not has_icons and any(map(extras.icons_brought_by, deck.cards)) else [])
