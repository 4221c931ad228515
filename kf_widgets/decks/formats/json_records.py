"""The JSON of the Master Vault, Decks of KeyForge and The Crucible: one deck, a page or a list of them."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from kf_widgets.cards.sets import EVIL_TWIN, TOP_HALF, houses
from kf_widgets.decks.deck import DECK_SIZE
from kf_widgets.decks.draft import LONGEST_DECK_NAME, Draft, Entry
from kf_widgets.decks.formats.decoding import clean_name
from kf_widgets.decks.links import DECK_ID
from kf_widgets.decks.sets import card_called, key_of, outside_card_called
from kf_widgets.engine.cards import ICONS
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

Record = Mapping[str, Any]

# Past a title or a few lines of HTTP headers. The card "[REDACTED]" starts no JSON.
START = re.compile(r"""^[ \t]*(\{\s{0,99}["'“„}]|\[\s{0,99}[\[\]{"]|\{\s*\Z)""", re.MULTILINE)
LONGEST_PREAMBLE = 1000
# What may stand between and after values: space, a comma, the fence of a chat message.
FILLER = re.compile(r"[\s,;`]*")
WRAPPERS = ("data", "deck", "decks", "results")
DEEPEST_WRAPPING = 6
MOST_ENTRIES = 2 * DECK_SIZE
LONGEST_FIELD = LONGEST_DECK_NAME + 50
LONGEST_NUMBER = 9
TIDE = "thetide"
# The Master Vault's types for what lies outside the 36. It may give them as houses too.
OUTSIDE_TYPES = (TIDE, "tokencreature", "prophecy", "archonpower")


def json_start(text: str) -> int | None:
    text_start = len(text) - len(text.lstrip())
    found = START.search(text[text_start : text_start + LONGEST_PREAMBLE])
    return found and text_start + found.start(1)


def read_json(text: str, start: int) -> Iterator[Draft]:
    """Replies that were pasted one after another are all read."""
    # Numbers stay text: Python takes long over huge ones, and the sources give the same field both ways.
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False, object_pairs_hook=_record
    )
    while start < len(text):
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            cut_short = error.msg.startswith("Unterminated") or not text[error.pos :].strip()
            problem = "json_cut_short" if cut_short else "json_broken"
            raise KeyForgeError(say(f"decks.{problem}", line=error.lineno, column=error.colno)) from None
        except RecursionError:
            raise KeyForgeError(say("decks.json_too_deep")) from None
        yield from _drafts(value, {}, 0)
        start = filler.end() if (filler := FILLER.match(text, end)) else end


def _record(pairs: list[tuple[str, Any]]) -> Record:
    record: dict[str, Any] = {}
    for key, value in pairs:
        if record.setdefault(key.strip().lower(), value) != value:
            raise KeyForgeError(say("decks.json_key_twice", key=shortened(key)))
    return record


def _text(record: Record, *keys: str) -> str:
    """The first of these fields that holds a text or a number.

    It is cut before it is copied, since one card's record may serve every deck of a page.
    """
    for key in keys:
        if isinstance(value := record.get(key), str) and (text := value[:LONGEST_FIELD].strip()):
            return text
    return ""


def _part(record: Record, key: str) -> Record:
    return record[key] if isinstance(record.get(key), dict) else {}


def _list(record: Record, key: str) -> list[Any]:
    return record[key] if isinstance(record.get(key), list) else []


def _whole_number(text: str) -> int | None:
    digits = text.removesuffix(".0")
    return int(digits) if digits.isdecimal() and len(digits) <= LONGEST_NUMBER else None


def _drafts(value: object, details: Mapping[str, Record], depth: int) -> Iterator[Draft]:
    if depth > DEEPEST_WRAPPING:
        raise KeyForgeError(say("decks.json_too_deep"))
    if isinstance(value, list) and value and all(isinstance(each, str) for each in value):
        yield _draft({"cards": value}, details)
    elif isinstance(value, list):
        for each in value:
            yield from _drafts(each, details, depth + 1)
    elif not isinstance(value, dict):
        yield Draft(fault=say("decks.json_unknown"))
    else:
        # The Master Vault describes each card once, for the whole page.
        linked = _list(_part(value, "_linked"), "cards")
        details = {_text(card, "id"): card for card in linked if isinstance(card, dict)} or details
        inner = next((value[key] for key in WRAPPERS if isinstance(value.get(key), dict | list)), None)
        yield from [_draft(value, details)] if inner is None else _drafts(inner, details, depth + 1)


def _draft(deck: Record, details: Mapping[str, Record]) -> Draft:
    links = _part(deck, "_links")
    draft = Draft(clean_name(_text(deck, "name")), _text(deck, "expansion", "set").removesuffix(".0"))
    stated = _list(links, "houses") or _list(deck, "houses")
    draft.houses = [
        house for house in stated[:MOST_ENTRIES] if isinstance(house, str) and key_of(house) not in OUTSIDE_TYPES
    ]
    draft.is_alliance = deck.get("isalliance") is True or "alliance" in map(
        key_of, (_text(deck, "decktype"), _text(deck, "mixed"))
    )
    blocks = [block for block in _list(deck, "housesandcards") if isinstance(block, dict)]
    cards = [(card, _text(block, "house")) for block in blocks for card in _list(block, "cards")]
    loose = _list(links, "cards") or _list(deck, "cards") or _list(deck, "searchresultcards")
    cards = cards or [(card, "") for card in loose]
    if len(cards) > MOST_ENTRIES:
        draft.fault = say("errors.deck_size", size=DECK_SIZE, n=len(cards))
    elif not cards:
        draft.fault = say("decks.json_no_cards" if draft.name else "decks.json_unknown")
    else:
        records = _with_icons([(_described(card, details), house) for card, house in cards], deck)
        _add_cards(draft, [(card, house) for card, house in records if not _lies_outside(card)])
        _add_outside(draft, deck, [card for card, _ in records if _lies_outside(card)])
        icons = [entry.icons for entry in draft.entries]
        draft.has_every_icon = "expansion" in deck and any(icons) and None not in icons
    return draft


def _lies_outside(card: Record) -> bool:
    if card.get("is_non_deck") is True or card.get("isnondeck") is True:
        return True
    kind = key_of(_text(card, "card_type"))
    return kind in OUTSIDE_TYPES if kind else bool(outside_card_called(_title(card)))


def _title(card: Record) -> str:
    return _text(card, "card_title_en", "card_title", "cardtitle", "id", "title", "name")


def _add_outside(draft: Draft, deck: Record, listed: list[Record]) -> None:
    """Some formats list them among the cards, and others under names of their own. The tide comes with its set."""
    named = [deck.get(key) for key in ("token", "tokeninfo", "archon_power", "archonpower")]
    apart = [_described(card, {}) for card in (*named, *_list(deck, "prophecies")[:MOST_ENTRIES]) if card]
    draft.pairs_prophecies = any(_text(card, "prophecyid") for card in listed) or str in map(
        type, _list(deck, "prophecies")
    )
    named_apart = {outside_card_called(_title(card)) for card in apart} - {None}
    listed = [card for card in listed if outside_card_called(_title(card)) not in named_apart]
    for card in sorted((*listed, *apart), key=lambda card: _text(card, "prophecyid")):
        title = _text(card, "name") if card is deck.get("tokeninfo") else _title(card)
        if outside_card_called(title) or any(card is each for each in apart):
            draft.outside.append(Entry(title))
        elif TIDE not in (key_of(title), key_of(_text(card, "card_type"))):
            draft.notes.append(say("decks.outside_skipped", name=shortened(title)))


def _with_icons(cards: list[tuple[Record, str]], deck: Record) -> list[tuple[Record, str]]:
    """The Master Vault gives the icons apart, once for each enhanced copy."""
    icons: dict[str, list[list[Any]]] = defaultdict(list)
    for each in _list(deck, "bonus_icons")[:MOST_ENTRIES]:
        if isinstance(each, dict):
            icons[_text(each, "card_id")].append(_list(each, "bonus_icons"))

    def with_its_icons(card: Record) -> Record:
        waiting = icons.get(_text(card, "id"))
        if waiting is None:
            return card
        return {**card, "enhancements": waiting.pop(0)} if waiting else {**card, "is_enhanced": False}

    return [(with_its_icons(card), house) for card, house in cards]


def _icons(card: Record) -> tuple[str, ...] | None:
    """None if it is enhanced, and the file doesn't say how."""
    icons = [*_list(card, "enhancements")[:MOST_ENTRIES], *_list(card, "bonushouses")[:MOST_ENTRIES]]
    for icon in ICONS:
        icons += [icon] * min(_whole_number(_text(card, f"bonus{icon}")) or 0, MOST_ENTRIES)
    if not _list(card, "bonushouses"):
        icons += dict.fromkeys(house for flag, house in _house_flags().items() if card.get(flag) is True)
    is_enhanced = icons or card.get("enhanced") is True or card.get("is_enhanced") is True
    return tuple(shortened(icon) for icon in icons if icon) or (None if is_enhanced else ())


@cache
def _house_flags() -> dict[str, str]:
    return {f"bonus{key_of(house)}": house for house in houses()} | {"bonusbobnar": "brobnar"}


def _ending(card: Record) -> str:
    kind = key_of(_text(card, "card_type"))
    if key_of(EVIL_TWIN) in key_of(_text(card, "rarity")) + kind:
        return EVIL_TWIN
    is_bare = kind == "creature" and not _whole_number(_text(card, "power")) and not _text(card, "card_text")
    return TOP_HALF if kind in ("creature2", "giganticcreatureart") or (is_bare and "power" in card) else ""


def _described(card: object, details: Mapping[str, Record]) -> Record:
    if isinstance(card, str):
        return details.get(card.strip()) or {"id": card}
    return card if isinstance(card, dict) else {}


def _is_uuid(text: str) -> bool:
    return bool(re.fullmatch(DECK_ID, text, re.IGNORECASE))


def _add_cards(draft: Draft, cards: list[tuple[Record, str]]) -> None:
    titles = [_title(card) for card, _ in cards]
    if bare := sum(not title or _is_uuid(title) for title in titles):
        draft.fault = say("decks.json_no_details", n=bare)
        return
    # Titles in a third language can't be looked up, but the Master Vault gives numbers too.
    foreign = sum(not card_called(title) for title in titles) > len(titles) / 3
    for (card, house), title in zip(cards, titles, strict=True):
        count = _text(card, "count") if "count" in card else "1"
        copies = _whole_number(count)
        if not copies:
            draft.fault = say("decks.bad_count", card=shortened(title), count=shortened(count))
            return
        number = _whole_number(_text(card, "card_number")) if foreign else None
        house = house or _text(card, "maverick", "anomaly", "house")
        its_set = _text(card, "expansion").removesuffix(".0")
        draft.entries.append(Entry(title, house, copies, None, number, its_set, _icons(card), _ending(card)))
