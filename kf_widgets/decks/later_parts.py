"""What a draft says, or leaves unsaid, of gigantic creatures, enhancements and the cards outside the 36."""

from __future__ import annotations

from collections import Counter
from typing import Any

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import TOP_HALF, first_set
from kf_widgets.decks.deck import Deck, DeckCard, set_of
from kf_widgets.decks.draft import Draft, Entry, at_line
from kf_widgets.decks.extras import paired
from kf_widgets.decks.gaps import gaps_in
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
    prophecies = found[PROPHECY] if draft.pairs_prophecies else paired(found[PROPHECY])
    return {"token": token, "prophecies": prophecies, "archon_power": power}


def left_unsaid(draft: Draft, deck: Deck, cards: list[DeckCard], entries: list[Entry]) -> list[str]:
    vague = [card.title for card, entry in zip(cards, entries, strict=True) if entry.icons is None]
    notes = [say(f"decks.lacks.{gap}") for gap in gaps_in(deck) if not (gap == "enhancements" and vague)]
    if vague:
        notes.append(say("decks.lacks.icons", cards=listed(map(quoted, dict.fromkeys(vague)))))
    halves = ((card, entry) for card, entry in zip(cards, entries, strict=True) if LIBRARY[card.id].other_half)
    if any(card.enhancements and not entry.ending for card, entry in halves) and not any(x.ending for x in entries):
        notes.append(say("decks.lacks.half"))
    if deck.prophecies and not draft.pairs_prophecies:
        first, second = (quoted(title(LIBRARY[each])) for each in deck.prophecies[:2])
        notes.append(say("decks.lacks.pairs", first=first, second=second))
    if reprints := reprint_set_called(draft.set):
        notes.append(say("decks.reprint_set", set=reprints, taken=say(f"words.set.{set_of(deck).code}")))
    return notes
