"""How the picker names a deck, and what it says of the chosen one."""

from __future__ import annotations

from hashlib import blake2s

from kf_widgets.cards.sets import FIRST_SETS
from kf_widgets.decks.deck import Deck, set_of
from kf_widgets.decks.filling import fillable
from kf_widgets.decks.gaps import gap_notes
from kf_widgets.decks.makeup import set_label
from kf_widgets.decks.shelf import LATER_FACTS, NEWEST, shelf
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name
from kf_widgets.widgets.base.base_widget import Parts


def deck_name(deck: Deck) -> str:
    return deck.name or f"{say('table.deck')}: {', '.join(map(house_name, deck.houses))}"


def deck_key(deck: Deck) -> str:
    """Not its place in the list, which another picker may have changed since the page drew it. A reload keeps it."""
    cards = sorted((card.id, card.house, card.enhancements) for card in deck.cards)
    facts = deck.name, cards, *(getattr(deck, fact) for fact in LATER_FACTS)
    return blake2s(ascii(facts).encode(), digest_size=6).hexdigest()


def kept_deck(key: str) -> Deck | None:
    """One of the user's decks. The key may come from a link."""
    return next((deck for deck in shelf().decks() if key in (NEWEST, deck_key(deck))), None)


def chosen_parts(deck: Deck, is_kept: bool) -> Parts:
    return {
        "key": deck_key(deck),
        "name": deck_name(deck),
        "houses": [[house, house_name(house)] for house in deck.houses],
        "remarks": _remarks(deck),
        "kept": is_kept,
        "gaps": gap_notes(deck),
        "fillable": bool(fillable(deck)),
    }


def _remarks(deck: Deck) -> list[str]:
    mavericks = dict.fromkeys((card.title, card.house) for card in deck.cards if card.maverick)
    return [
        *([] if set_of(deck).code in FIRST_SETS else [set_label(deck)]),
        *(say("decks.picker.maverick", card=title, house=house_name(house)) for title, house in mavericks),
    ]
