"""What a draft says, or leaves unsaid, of gigantic creatures, enhancements and the cards outside the 36."""

from __future__ import annotations

from collections import Counter
from typing import Any

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import TOP_HALF
from kf_widgets.decks.company import SUMMONS
from kf_widgets.decks.deck import Deck, DeckCard
from kf_widgets.decks.draft import Draft, Entry, at_line
from kf_widgets.decks.extras import TWO_SIDED, paired
from kf_widgets.decks.gaps import icons_brought, icons_placed
from kf_widgets.decks.identifying import suggestion
from kf_widgets.decks.origin import ALLIANCE, Origin
from kf_widgets.decks.sets import (
    ARCHON_POWER,
    PROPHECY,
    TOKEN,
    outside_card_called,
    outside_cards_like,
    printed_type,
)
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, quoted, shortened, title


def in_halves(cards: list[DeckCard]) -> list[DeckCard]:
    """Most formats list a gigantic creature as two cards with one title."""
    halved, bottoms_over = [], _bottoms_over(cards)
    for card in reversed(cards):
        is_top = bottoms_over[card] > 1
        bottoms_over[card] -= 2 if is_top else 0
        halved.append(DeckCard(card.id + TOP_HALF, card.house) if is_top else card)
    return halved[::-1]


def lone_halves(cards: list[DeckCard]) -> list[DeckCard]:
    """The gigantic creatures of which a half has no partner."""
    return [card for card, count in _bottoms_over(cards).items() if count]


def _bottoms_over(cards: list[DeckCard]) -> Counter[DeckCard]:
    """For each gigantic creature in each house, how many more bottom halves than top ones there are."""
    over: Counter[DeckCard] = Counter()
    for card in cards:
        if _is_half(card):
            over[DeckCard(card.id.removesuffix(TOP_HALF), card.house)] += -1 if card.id.endswith(TOP_HALF) else 1
    return over


def _is_half(card: DeckCard) -> bool:
    return bool(LIBRARY[card.id].other_half)


def with_their_gigantic(cards: list[DeckCard]) -> list[DeckCard]:
    """A card that comes with a gigantic creature is in its house, which is plain where only one house has any."""
    houses = {card.house for card in cards if _is_half(card)}
    house = houses.pop() if len(houses) == 1 else ""
    return [DeckCard(card.id, card.house or house) if card.id in SUMMONS else card for card in cards]


def outside_cards(draft: Draft) -> dict[str, Any]:
    found: dict[str, list[str]] = {TOKEN: [], PROPHECY: [], ARCHON_POWER: []}
    for entry in draft.outside:
        if (card_id := outside_card_called(entry.title)) is None:
            meant = suggestion([title(LIBRARY[each]) for each in outside_cards_like(entry.title)])
            problem = say("decks.unknown_outside", name=shortened(entry.title))
            raise KeyForgeError(at_line(entry.line, problem + (meant or f" {say('decks.maybe_later_set')}")))
        found[printed_type(card_id)] += [card_id] * entry.copies
    for kind in (TOKEN, ARCHON_POWER):
        if len(different := [*dict.fromkeys(found[kind])]) > 1:
            raise KeyForgeError(say("decks.only_one", cards=listed(quoted(title(LIBRARY[x])) for x in different[:2])))
    token, power = (next(iter(found[kind]), None) for kind in (TOKEN, ARCHON_POWER))
    prophecies = found[PROPHECY]
    if all(prophecies.count(side) == 1 for side in TWO_SIDED):
        heads, tails = map(prophecies.index, TWO_SIDED)
        prophecies = prophecies if draft.pairs_prophecies and heads // 2 == tails // 2 else paired(prophecies)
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
    guessed = tuple(name for name, is_made in guesses.items() if is_made or name in draft.origin.guessed)
    differs = draft.has_every_icon and icons_brought(deck) != icons_placed(cards)
    return Origin(marked, guessed, draft.mixed, draft.origin.uncounted or draft.mixed == ALLIANCE or differs)
