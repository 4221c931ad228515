"""What one line of a typed deck list says about cards: "2x Troll", "C: Fear", "AoA 123", "Urchin (Dis), Urchin"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from kf_widgets.cards.sets import SHARING_A_TITLE, printings
from kf_widgets.decks.deck import DECK_SIZE
from kf_widgets.decks.deck_card import icon_called
from kf_widgets.decks.draft import Entry
from kf_widgets.decks.sets import (
    card_called,
    card_lettered,
    house_called,
    key_of,
    outside_card_called,
    set_called,
    spellings,
)
from kf_widgets.engine.cards import ICONS
from kf_widgets.engine.stats import CARDS_PER_HOUSE

BULLET = re.compile(r"^(?:[-*+•·–—>]+ ?|\d{1,3}[.)] (?=\S))")
RARITY = re.compile(r"^(?:[CURFVS]|fixed|variant|common|uncommon|rare|special) ?: ?", re.IGNORECASE)
COPIES_BEFORE = re.compile(r"(?P<n>\d{1,9}) ?[x×*] ?(?P<rest>.+)", re.IGNORECASE)
X_BEFORE = re.compile(r"[x×](?P<n>\d{1,9}) (?P<rest>.+)", re.IGNORECASE)
COPIES_AFTER = re.compile(r"(?P<rest>.+?) ?[x×*] ?(?P<n>\d{1,9})", re.IGNORECASE)
X_AFTER = re.compile(r"(?P<rest>.+) (?P<n>\d{1,9}) ?[x×]", re.IGNORECASE)
COPIES = (COPIES_BEFORE, X_BEFORE, COPIES_AFTER, X_AFTER)
COPIES_ALONE = re.compile(r"[x×] ?(\d{1,9})|(\d{1,9}) ?[x×]", re.IGNORECASE)
FIGURE_BESIDE = (re.compile(r"#?(?P<n>\d{1,9})[.:]? (?P<rest>.+)"), re.compile(r"(?P<rest>.+) #?(?P<n>\d{1,9})"))
NUMBER = re.compile(r"#?(\d{1,9})")
# Such as an anomaly's "A03", perhaps with its set before it or its title after it.
LETTERED = re.compile(r"(?:(?P<set>.+) )?#?(?P<series>[A-Za-z])(?P<n>[0-9]{2})(?:[.:]? (?P<rest>.+))?")
SET_AND_NUMBER = (
    re.compile(r"(?P<set>\D+?|\d{3}(?=[-_/]))[-_/ #]*(?P<n>\d{1,9})"),
    re.compile(r"(?P<set>\D+\d+)[-_/ #]+(?P<n>\d{1,9})"),
    re.compile(r"#?(?P<n>\d{1,9})[-_/ ]*(?P<set>\D+)"),
)
SEPARATOR = re.compile(r"[,;|\t()\[\]]| [-–—] |(?=\+)")
ICON = re.compile(r"(?P<plus>\+)? ?(?:(?P<n>[1-9]) ?[x×]? )?(?P<name>\D+)")
# A title may hold separators, as a comma or brackets.
MOST_PIECES_IN_TITLE = 3
LONGEST_PIECE = 120


class Item(NamedTuple):
    """`figure` stands beside a title without an "x": a count, the card's number, or its place in the list."""

    entry: Entry
    figure: int | None = None

    @property
    def known(self) -> bool:
        return self.entry.number is not None or card_called(self.entry.title) is not None


@cache
def _remarks() -> frozenset[str]:
    return frozenset((*spellings("decks.typed.remarks"), *spellings("house_rules.mark")))


def is_remark(text: str) -> bool:
    """A rarity, a card type or a column's heading, which adds nothing; or no word at all."""
    return not key_of(text) or key_of(text) in _remarks()


def items_in(line: str) -> list[Item]:
    line = RARITY.sub("", BULLET.sub("", line))
    pieces = [piece.strip(' "') for piece in SEPARATOR.split(line) if key_of(piece)]
    if (item := _card(line)) and not _stand_apart(pieces):
        return [item]
    if re.fullmatch(r"[\d #x×]+", line):
        numbers = re.findall(r"\d+ ?[x×] \d+|\d+ [x×]\d+|\S+", line)
        return [_card(each) or Item(Entry(each)) for each in numbers]
    items = _joined(pieces)
    titled = [item for item in items if item.entry.number is None and item.known]
    return _annotated(items, titled[0] if len(titled) == 1 else None)


def _stand_apart(pieces: list[str]) -> bool:
    """Each is a title or a house, as in „Piętno (Dis)”, though together they spell another title."""
    return len(pieces) > 1 and all(house_called(piece) or ((x := _card(piece)) and x.entry.title) for piece in pieces)


def outside_cards_in(text: str, line: int) -> list[Entry]:
    """After a label such as "Prophecies:". A title may have a comma of its own."""
    pieces = [piece.strip() for piece in re.split(r"[,;/|\t()]", text, maxsplit=20)]
    pieces, entries = [piece for piece in pieces if not is_remark(piece) and not house_called(piece)], []
    while pieces:
        length = 2 if pieces[1:] and outside_card_called(" ".join(pieces[:2])) else 1
        entries.append(Entry(", ".join(pieces[:length]), line=line))
        del pieces[:length]
    return entries


def _icons_in(text: str) -> list[str]:
    """As in "draw", "+2 damage", "enhanced: draw draw" or "+Mars". Without its plus, a house is the card's own.

    After a plus, an unknown word is kept, so that it is refused as an icon and not as a card.
    """
    text = text[:LONGEST_PIECE]
    found = ICON.fullmatch(text)
    if found and (icon := icon_called(found["name"])):
        return [icon] * int(found["n"] or 1) if icon in ICONS or found["plus"] else []
    words = [word for word in re.split("[ :]", text) if key_of(word) and not _means(word, "enhanced")]
    if all(icon_called(word) in ICONS for word in words):
        return words
    return [text.strip("+ ")] if re.match(r"\+ ?[^\W\d]", text) and not _card(text) else []


def _means(text: str, word: str) -> bool:
    return key_of(text) in spellings(f"decks.typed.{word}")


def entries_of(items: Sequence[Item]) -> list[Entry]:
    """Bare figures beside titles are counts, unless all of them are card numbers or places in the list."""
    figured = [(place, item) for place, item in enumerate(items) if item.figure is not None]
    numbers = all(_is_its_number(item) for _, item in figured)
    places = all(item.figure in (place + 1, place % CARDS_PER_HOUSE + 1) for place, item in figured)
    counted = [item.entry._replace(copies=_count(item)) for item in items]
    if sum(entry.copies for entry in counted) != DECK_SIZE and (numbers or places):
        return [item.entry for item in items]
    return counted


def _is_its_number(item: Item) -> bool:
    card_id = card_called(item.entry.title)
    return any(printing.number == item.figure for printing in printings(card_id).values()) if card_id else False


def _count(item: Item) -> int:
    if item.figure is None or (item.figure > CARDS_PER_HOUSE and _is_its_number(item)):
        return item.entry.copies
    return item.figure


def _joined(pieces: list[str]) -> list[Item]:
    items, at = [], 0
    while at < len(pieces):
        for length in range(min(MOST_PIECES_IN_TITLE, len(pieces) - at), 0, -1):
            text = " ".join(pieces[at : at + length])
            item = None if _stand_apart(pieces[at : at + length]) else _card(text)
            if length == 1 or (item and item.entry.title and item.figure is None):
                items.append(item or Item(Entry(_without_count(text))))
                at += length
                break
    return items


def _without_count(text: str) -> str:
    """An unknown title, alone, so that its nearest titles can be found."""
    found = len(text) <= LONGEST_PIECE and not COPIES_ALONE.fullmatch(text) and COPIES_BEFORE.fullmatch(text)
    return found["rest"] if found else text


def _annotated(items: list[Item], only_title: Item | None) -> list[Item]:
    """A house, a set or a count belongs to the card before it, or to the only title in a row of a table."""
    kept = [only_title] if only_title else []
    for item in items:
        text, number = item.entry.title, item.entry.number
        if item is only_title or (not item.known and is_remark(text)):
            continue
        if only_title and number is not None:
            figure = kept[0].figure if item.entry.series else min(number, kept[0].figure or number)
            kept[0] = kept[0]._replace(figure=figure)
        elif kept and (entry := _with_annotation(kept[-1].entry, text)):
            kept[-1] = kept[-1]._replace(entry=entry)
        else:
            kept.append(item)
    return kept


def _with_annotation(entry: Entry, text: str) -> Entry | None:
    """None if the text says nothing about a card."""
    if copies := COPIES_ALONE.fullmatch(text):
        return entry._replace(copies=int(copies[1] or copies[2]))
    if icons := _icons_in(text):
        return entry._replace(icons=(*(entry.icons or ()), *icons))
    if _means(text, "enhanced"):
        return entry._replace(icons=entry.icons or None)
    if ending := next((each for each in SHARING_A_TITLE if _means(text, each.lstrip("-"))), ""):
        return entry._replace(ending=ending)
    if house_called(text):
        return entry._replace(house=text)
    return entry._replace(set=text) if set_called(text) else None


def _card(text: str) -> Item | None:
    """The whole text is tried first, since digits can belong to a title."""
    if len(text) > LONGEST_PIECE:
        return None
    if entry := _one(text):
        return Item(entry)
    for pattern in COPIES:
        if (found := pattern.fullmatch(text)) and (entry := _one(RARITY.sub("", found["rest"]))):
            return Item(entry._replace(copies=int(found["n"])))
    for pattern in FIGURE_BESIDE:
        if (found := pattern.fullmatch(text)) and card_called(found["rest"]):
            return Item(Entry(found["rest"]), int(found["n"]))
    return None


def _one(text: str) -> Entry | None:
    if card_called(text):
        return Entry(text)
    if found := NUMBER.fullmatch(text):
        return Entry(number=int(found[1]))
    if (found := LETTERED.fullmatch(text)) and card_lettered(found["series"], int(found["n"])):
        if found["rest"]:
            return Entry(found["rest"]) if card_called(found["rest"]) and not found["set"] else None
        if not found["set"] or set_called(found["set"]):
            return Entry(number=int(found["n"]), series=found["series"])
    for pattern in SET_AND_NUMBER:
        if (found := pattern.fullmatch(text)) and set_called(found["set"]):
            return Entry(number=int(found["n"]), set=found["set"])
    return None
