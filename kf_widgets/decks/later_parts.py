"""What a draft says, or leaves unsaid, of gigantic creatures, enhancements and the cards outside the 36."""

from __future__ import annotations

from collections import Counter
from typing import Any

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import TOP_HALF, first_set
from kf_widgets.decks.deck import Deck, DeckCard
from kf_widgets.decks.draft import Draft, Entry, at_line
from kf_widgets.decks.extras import TWO_SIDED, paired
from kf_widgets.decks.gaps import icons_brought, icons_placed
from kf_widgets.decks.origin import ALLIANCE, REPRINTS, Origin
from kf_widgets.decks.sets import (
    ARCHON_POWER,
    PROPHECY,
    TOKEN,
    outside_card_called,
    printed_type,
    reprint_set_called,
)
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, quoted, shortened, title


def in_halves(cards: list[DeckCard]) -> list[DeckCard]:
    """Most formats list a gigantic creature as two cards with one title."""
    halved, bottoms_over = [], Counter(card.id for card in cards)
    bottoms_over.subtract(card.id.removesuffix(TOP_HALF) for card in cards if card.id.endswith(TOP_HALF))
    for card in reversed(cards):
        is_top = bottoms_over[card.id] > 1 and first_set(card.id + TOP_HALF)
        bottoms_over[card.id] -= 2 if is_top else 0
        halved.append(DeckCard(card.id + TOP_HALF, card.house) if is_top else card)
    return halved[::-1]


def outside_cards(draft: Draft) -> dict[str, Any]:
    found: dict[str, list[str]] = {TOKEN: [], PROPHECY: [], ARCHON_POWER: []}
    for entry in draft.outside:
        if (card_id := outside_card_called(entry.title)) is None:
            raise KeyForgeError(at_line(entry.line, say("decks.unknown_outside", name=shortened(entry.title))))
        found[printed_type(card_id)] += [card_id] * entry.copies
    for kind in (TOKEN, ARCHON_POWER):
        if len(set(found[kind])) > 1:
            raise KeyForgeError(say("decks.only_one", cards=listed(quoted(title(LIBRARY[x])) for x in found[kind][:2])))
    token, power = (next(iter(found[kind]), None) for kind in (TOKEN, ARCHON_POWER))
    has_two_sided = all(found[PROPHECY].count(side) == 1 for side in TWO_SIDED)
    prophecies = paired(found[PROPHECY]) if has_two_sided and not draft.pairs_prophecies else found[PROPHECY]
    return {"token": token, "prophecies": prophecies, "archon_power": power}


def origin_of(draft: Draft, deck: Deck, stated: list[tuple[DeckCard, Entry]], cards: list[DeckCard]) -> Origin:
    """`stated` has the cards as the file names them, and `cards` the same ones with their halves, houses and icons."""
    both = [*zip(stated, cards, strict=True)]
    marked = tuple((card.id, card.house) for (_, entry), card in both if entry.icons is None)
    halved = {named.id for (named, _), card in both if card.id != named.id}
    guesses = {
        "pairs": deck.prophecies and not draft.pairs_prophecies and deck.prophecies[:2] != TWO_SIDED,
        "half": any(card.enhancements and named.id in halved for (named, _), card in both),
    }
    mixed = ALLIANCE if draft.is_alliance else REPRINTS if reprint_set_called(draft.set) else ""
    uncounted = draft.is_alliance or (draft.has_every_icon and icons_brought(deck) != icons_placed(cards))
    return Origin(marked, tuple(name for name, is_made in guesses.items() if is_made), mixed, uncounted)
