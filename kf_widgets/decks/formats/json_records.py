"""The JSON of the Master Vault, Decks of KeyForge and The Crucible: one deck, a page or a list of them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from kf_widgets.decks.deck import DECK_SIZE
from kf_widgets.decks.draft import Draft, Entry
from kf_widgets.decks.formats.decoding import clean_name
from kf_widgets.decks.formats.json_cards import (
    MOST_ENTRIES,
    OUTSIDE_TYPES,
    TIDE,
    ending_of,
    icons_of,
    is_outside,
    named_by_numbers,
    set_in,
    title_of,
    with_bonus_icons,
)
from kf_widgets.decks.formats.json_fields import Record, list_in, part_of, text_in, whole_number
from kf_widgets.decks.links import DECK_ID
from kf_widgets.decks.origin import ALLIANCE, stored_origin
from kf_widgets.decks.sets import key_of, outside_card_called
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

# Past a title or a few lines of HTTP headers. The card "[REDACTED]" starts no JSON.
START = re.compile(r"""^[ \t]*(\{\s{0,99}["'“„}]|\[\s{0,99}[\[\]{"]|\{\s*\Z)""", re.MULTILINE)
LONGEST_PREAMBLE = 1000
# What may stand between and after values: space, a comma, the fence of a chat message.
FILLER = re.compile(r"[\s,;`]*")
WRAPPERS = ("data", "deck", "decks", "results")
DEEPEST_WRAPPING = 6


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
        linked = list_in(part_of(value, "_linked"), "cards")
        details = {text_in(card, "id"): card for card in linked if isinstance(card, dict)} or details
        inner = next((value[key] for key in WRAPPERS if isinstance(value.get(key), dict | list)), None)
        yield from [_draft(value, details)] if inner is None else _drafts(inner, details, depth + 1)


def _draft(deck: Record, details: Mapping[str, Record]) -> Draft:
    links = part_of(deck, "_links")
    draft = Draft(clean_name(text_in(deck, "name")), set_in(deck))
    stated = list_in(links, "houses") or list_in(deck, "houses")
    draft.houses = [
        house for house in stated[:MOST_ENTRIES] if isinstance(house, str) and key_of(house) not in OUTSIDE_TYPES
    ]
    draft.origin = stored_origin(deck)
    if (
        deck.get("isalliance") is True
        or key_of(text_in(deck, "decktype")) == ALLIANCE
        or list_in(deck, "alliancehouses")
    ):
        draft.origin = draft.origin._replace(mixed=ALLIANCE)
    blocks = [block for block in list_in(deck, "housesandcards") if isinstance(block, dict)]
    cards = [(card, text_in(block, "house")) for block in blocks for card in list_in(block, "cards")]
    loose = list_in(links, "cards") or list_in(deck, "cards") or list_in(deck, "searchresultcards")
    cards = cards or [(card, "") for card in loose]
    if len(cards) > MOST_ENTRIES:
        draft.fault = say("errors.deck_size", size=DECK_SIZE, n=len(cards))
    elif not cards:
        draft.fault = say("decks.json_no_cards" if draft.name else "decks.json_unknown")
    else:
        described = named_by_numbers([_described(card, details) for card, _ in cards], draft.set)
        records = [*zip(with_bonus_icons(described, deck), (house for _, house in cards), strict=True)]
        _add_cards(draft, [(card, house) for card, house in records if not is_outside(card)])
        _add_outside(draft, deck, [card for card, _ in records if is_outside(card)])
        icons = [entry.icons for entry in draft.entries]
        draft.has_every_icon = "expansion" in deck and any(icons) and None not in icons
    return draft


def _add_outside(draft: Draft, deck: Record, listed: list[Record]) -> None:
    """Some formats list them among the cards, and others under names of their own. The tide comes with its set."""
    named = [deck.get(key) for key in ("token", "tokeninfo", "archon_power", "archonpower")]
    apart = [_described(card, {}) for card in (*named, *list_in(deck, "prophecies")[:MOST_ENTRIES]) if card]
    draft.pairs_prophecies = any(text_in(card, "prophecyid") for card in listed) or str in map(
        type, list_in(deck, "prophecies")
    )
    named_apart = {outside_card_called(title_of(card)) for card in apart} - {None}
    listed = [card for card in listed if outside_card_called(title_of(card)) not in named_apart]
    for card in sorted((*listed, *apart), key=lambda card: text_in(card, "prophecyid")):
        title = text_in(card, "name") if card is deck.get("tokeninfo") else title_of(card)
        if outside_card_called(title) or any(card is each for each in apart):
            draft.outside.append(Entry(title, copies=min(whole_number(text_in(card, "count")) or 1, MOST_ENTRIES)))
        elif TIDE not in (key_of(title), key_of(text_in(card, "card_type"))):
            draft.notes.append(say("decks.outside_skipped", name=shortened(title)))


def _described(card: object, details: Mapping[str, Record]) -> Record:
    if isinstance(card, str):
        return details.get(card.strip()) or {"id": card}
    return card if isinstance(card, dict) else {}


def _is_uuid(text: str) -> bool:
    return bool(re.fullmatch(DECK_ID, text, re.IGNORECASE))


def _add_cards(draft: Draft, cards: list[tuple[Record, str]]) -> None:
    titles = [title_of(card) for card, _ in cards]
    if bare := sum(not title or _is_uuid(title) for title in titles):
        draft.fault = say("decks.json_no_details", n=bare)
        return
    for (card, house), title in zip(cards, titles, strict=True):
        count = text_in(card, "count") if "count" in card else "1"
        copies = whole_number(count)
        if not copies:
            draft.fault = say("decks.bad_count", card=shortened(title), count=shortened(count))
            return
        house = house or text_in(card, "maverick", "anomaly", "house")
        draft.entries.append(Entry(title, house, copies, icons=icons_of(card), ending=ending_of(card)))
