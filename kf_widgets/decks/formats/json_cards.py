"""What the sites' JSON records say about one card: its title, its half, its icons, and whether it is of the 36."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache
from typing import Any

from kf_widgets.cards.sets import EVIL_TWIN, TOP_HALF, first_set, houses
from kf_widgets.decks.deck import DECK_SIZE
from kf_widgets.decks.formats.json_fields import Record, list_in, text_in, whole_number
from kf_widgets.decks.sets import card_called, card_lettered, card_numbered, key_of, outside_card_called, set_called
from kf_widgets.engine.cards import ICONS
from kf_widgets.text.names import shortened

MOST_ENTRIES = 2 * DECK_SIZE
CARD_NUMBER = re.compile(r"([A-Za-z]?)([0-9]{1,9})(?:\.0)?")
TIDE = "thetide"
# The Master Vault's types for what lies outside the 36. It may give them as houses too.
OUTSIDE_TYPES = (TIDE, "tokencreature", "prophecy", "archonpower")


def title_of(card: Record) -> str:
    title = text_in(card, "card_title_en", "card_title", "cardtitle", "id", "title", "name")
    # The Crucible's id of a top half.
    bottom = card_called(title[:-1]) if title.endswith("2") else None
    return bottom + TOP_HALF if bottom and first_set(bottom + TOP_HALF) else title


def set_in(record: Record) -> str:
    return text_in(record, "expansion", "set").removesuffix(".0")


def is_outside(card: Record) -> bool:
    if card.get("is_non_deck") is True or card.get("isnondeck") is True:
        return True
    title = title_of(card)
    return (
        key_of(text_in(card, "card_type")) in OUTSIDE_TYPES or key_of(title) == TIDE or bool(outside_card_called(title))
    )


def ending_of(card: Record) -> str:
    kind = key_of(text_in(card, "card_type"))
    if key_of(EVIL_TWIN) in key_of(text_in(card, "rarity")) + kind:
        return EVIL_TWIN
    is_bare = kind == "creature" and not whole_number(text_in(card, "power")) and not text_in(card, "card_text")
    return TOP_HALF if kind in ("creature2", "giganticcreatureart") or (is_bare and "power" in card) else ""


def named_by_numbers(cards: list[Record], deck_set: str) -> list[Record]:
    """Titles in a third language can't be looked up, but the Master Vault gives numbers too."""
    foreign = sum(not text_in(card, "card_title_en") and not card_called(title_of(card)) for card in cards)

    def named(card: Record) -> Record:
        number, code = CARD_NUMBER.fullmatch(text_in(card, "card_number")), set_called(set_in(card) or deck_set)
        if number and number[1]:
            return {**card, "card_title_en": card_lettered(number[1], int(number[2]))}
        return {**card, "card_title_en": card_numbered(code, int(number[2]))} if number and code else card

    return [*map(named, cards)] if foreign > len(cards) / 3 else cards


def with_bonus_icons(cards: list[Record], deck: Record) -> list[Record]:
    """The Master Vault gives the icons apart, once for each enhanced copy."""
    icons: dict[str, list[list[Any]]] = defaultdict(list)
    for each in list_in(deck, "bonus_icons")[:MOST_ENTRIES]:
        if isinstance(each, dict):
            icons[text_in(each, "card_id")].append(list_in(each, "bonus_icons"))

    def with_its_icons(card: Record) -> Record:
        waiting = icons.get(text_in(card, "id"))
        if waiting is None:
            return card
        return {**card, "enhancements": waiting.pop(0)} if waiting else {**card, "is_enhanced": False}

    return [*map(with_its_icons, cards)]


def icons_of(card: Record) -> tuple[str, ...] | None:
    """None if it is enhanced, and the file doesn't say how."""
    icons = [*list_in(card, "enhancements")[:MOST_ENTRIES], *list_in(card, "bonushouses")[:MOST_ENTRIES]]
    for icon in ICONS:
        icons += [icon] * min(whole_number(text_in(card, f"bonus{icon}")) or 0, MOST_ENTRIES)
    if not list_in(card, "bonushouses"):
        icons += dict.fromkeys(house for flag, house in _house_flags().items() if card.get(flag) is True)
    is_enhanced = icons or card.get("enhanced") is True or card.get("is_enhanced") is True
    return tuple(shortened(icon) for icon in icons if icon) or (None if is_enhanced else ())


@cache
def _house_flags() -> dict[str, str]:
    return {f"bonus{key_of(house)}": house for house in houses()} | {"bonusbobnar": "brobnar"}
