"""A deck list as a player types it: perhaps a name and a set, then cards, perhaps under house headings."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from kf_widgets.cards.sets import printings
from kf_widgets.decks.deck import DECK_SIZE
from kf_widgets.decks.draft import Draft, Entry, at_line, did_you_mean
from kf_widgets.decks.formats.decoding import clean_name
from kf_widgets.decks.formats.typed_line import Item, is_remark, items_in
from kf_widgets.decks.sets import (
    card_called,
    house_called,
    key_of,
    later_house_called,
    later_set_called,
    set_called,
    spellings,
)
from kf_widgets.engine.stats import CARDS_PER_HOUSE
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

MOST_CHARACTERS = 100_000
LABELS = ("name", "set", "house", "houses", "total")
COMMENT = re.compile(r"#(?!\d)|//")
LINK = re.compile(r"https?://|www\.", re.IGNORECASE)
# Such as "Wins: 3", which sites print around a list.
FACT = re.compile(r"[^:]{2,40}:")
GROUP_SIZE = re.compile(r"[(\[ ]\d{1,2}( cards| kart)?\W*$", re.IGNORECASE)


@cache
def _labels() -> dict[str, str]:
    return {word: label for label in LABELS for word in spellings(f"decks.typed.{label}")}


def _house_heading(text: str) -> str | None:
    """ "Dis", "House Dis", "== Dis (12) ==" and so on."""
    text = GROUP_SIZE.sub("", shortened(text))
    first, _, rest = text.strip("#*=-_ ").partition(" ")
    name = rest if _labels().get(key_of(first)) == "house" else text
    return house_called(name) or later_house_called(name)


@dataclass
class _List:
    """One deck's lines, as they are read."""

    draft: Draft = field(default_factory=Draft)
    items: list[Item] = field(default_factory=list)
    # The lines above the cards that are neither cards nor labelled. The last is the deck's name.
    preamble: list[tuple[int, str]] = field(default_factory=list)
    house: str = ""

    @property
    def begun(self) -> bool:
        return bool(self.items or self.house)

    @property
    def full(self) -> bool:
        return len(self.items) <= DECK_SIZE and sum(entry.copies for entry in self._entries()) == DECK_SIZE

    def head(self, house: str) -> None:
        if not self.house and len(self.items) == 1 and not self.preamble and not self.draft.name:
            # A single "card" above the first heading is a name that happens to be a title or a number.
            entry = self.items.pop().entry
            self.preamble.append((entry.line or 0, entry.title or str(entry.number)))
        self.house = house

    def add(self, items: list[Item], line: int) -> None:
        self.draft.line = self.draft.line or line
        self.items += [
            item._replace(entry=item.entry._replace(line=line, house=item.entry.house or self.house)) for item in items
        ]

    def end_with(self, footer: _List) -> None:
        """Facts may follow the cards. Anything else may be a misspelt card, and is refused as one."""
        if footer.draft.set:
            _note_set(self.draft, footer.draft.set, self.draft.line or 1)
        self.draft.name = self.draft.name or footer.draft.name
        if any(FACT.match(text) for _, text in footer.preamble):
            self.draft.notes.append(at_line(footer.preamble[0][0], say("decks.footer_skipped", n=len(footer.preamble))))
        else:
            self.items += [Item(Entry(text, line=line)) for line, text in footer.preamble]

    def finish(self) -> Draft:
        draft, unused = self.draft, list(self.preamble)
        draft.entries = self._entries()
        if unused and not draft.name:
            line, text = next((each for each in reversed(unused) if not FACT.match(each[1])), unused[-1])
            unused.remove((line, text))
            draft.name = clean_name(text)
            if not self.house and len(self.items) < DECK_SIZE and not self.full:
                draft.doubt = say("decks.taken_as_name", line=line, text=shortened(text)) + did_you_mean(text)
        if unused:
            draft.notes.append(at_line(unused[0][0], say("decks.title_skipped", n=len(unused))))
        for entry in draft.entries:
            if not entry.copies:
                problem = say("decks.bad_count", card=entry.title or entry.number, count=0)
                draft.fault = at_line(entry.line, problem)
        return draft

    def _entries(self) -> list[Entry]:
        """Bare figures beside titles are counts, unless all of them are card numbers or places in the list."""
        figured = [(place, item) for place, item in enumerate(self.items) if item.figure is not None]
        numbers = all(_is_its_number(item) for _, item in figured)
        places = all(item.figure in (place + 1, place % CARDS_PER_HOUSE + 1) for place, item in figured)
        counted = [item.entry._replace(copies=_count(item)) for item in self.items]
        if sum(entry.copies for entry in counted) != DECK_SIZE and (numbers or places):
            return [item.entry for item in self.items]
        return counted


def _is_its_number(item: Item) -> bool:
    card_id = card_called(item.entry.title)
    return any(printing.number == item.figure for printing in printings(card_id).values()) if card_id else False


def _count(item: Item) -> int:
    if item.figure is None or (item.figure > CARDS_PER_HOUSE and _is_its_number(item)):
        return item.entry.copies
    return item.figure


def read_list(text: str) -> Iterator[Draft]:
    if len(text) > MOST_CHARACTERS:
        raise KeyForgeError(say("decks.list_too_long", most=MOST_CHARACTERS))
    lists = [_List()]
    for number, line in enumerate(text.split("\n"), 1):
        line = _tidied(line)
        if not is_remark(line):
            _read_line(lists, line, number)
    if len(lists) > 1 and not lists[-1].begun:
        # What seemed to begin another deck had no cards under it.
        footer = lists.pop()
        lists[-1].end_with(footer)
    if not any(item.known for each in lists for item in each.items) and not lists[0].house:
        raise KeyForgeError(say("decks.only_a_link" if LINK.search(text) else "decks.unknown_format"))
    return (each.finish() for each in lists)


def _tidied(line: str) -> str:
    """Without odd spaces, or the empty cells and the quotes that a spreadsheet adds to a column of titles."""
    line = re.sub(r"[^\S\t]+", " ", line).strip(" \t,;")
    if line.startswith('"') and line.endswith('"') and '"' not in line[1:-1].replace('""', ""):
        return line[1:-1].replace('""', '"')
    return line


def _read_line(lists: list[_List], line: str, number: int) -> None:
    def next_deck() -> _List:
        if lists[-1].begun:
            lists.append(_List())
        return lists[-1]

    current = lists[-1]
    before, colon, after = (part.strip() for part in line.partition(":"))
    label = _labels().get(key_of(before)) if colon and after else None
    if label == "name":
        next_deck().draft.name = clean_name(after)
    elif label == "set" or (not line.isdecimal() and (set_called(line) or later_set_called(line))):
        _note_set((next_deck() if current.full else current).draft, after if label else line, number)
    elif label == "total" or LINK.match(line) or _is_type_heading(line):
        pass
    elif houses := _houses_in(after if label == "houses" else line):
        current.draft.houses = houses if not current.begun else current.draft.houses
    elif house := _house_heading(after if label == "house" else before):
        (next_deck() if current.full else current).head(house)
        lists[-1].add([] if label else items_in(after), number)
    elif COMMENT.match(line):
        if not current.begun and not current.preamble:
            current.preamble.append((number, line.strip("#/ ")))
    else:
        items = items_in(line)
        known = sum(item.known for item in items)
        if known == len(items) or known > 1 or (current.begun and not current.full):
            current.add(items, number)
        else:
            next_deck().preamble.append((number, line))
            _note_set_in_title(lists[-1].draft, line, number)


def _houses_in(line: str) -> list[str]:
    """The houses of a line that lists several, and nothing else."""
    names = [name for name in re.split(r"[,;|/·•]| and | i | - ", shortened(line)) if key_of(name)]
    return names if len(names) > 1 and all(house_called(name) or later_house_called(name) for name in names) else []


def _is_type_heading(line: str) -> bool:
    """As "Creatures (17)"."""
    heading = GROUP_SIZE.sub("", shortened(line))
    return bool(key_of(heading)) and len(heading) > 2 and is_remark(heading)


def _note_set(draft: Draft, name: str, line: int) -> None:
    if draft.set and set_called(draft.set) and set_called(name) not in (None, set_called(draft.set)):
        draft.fault = at_line(line, say("decks.two_sets"))
    elif not draft.set or set_called(draft.set):
        draft.set = name


def _note_set_in_title(draft: Draft, line: str, number: int) -> None:
    """As in "The Beefy Undertaker (Mass Mutation)"."""
    found = re.search(r"[(\[]([^()\[\]\d]{3,30})[)\]]$", shortened(line))
    if found and (set_called(found[1]) or later_set_called(found[1])):
        _note_set(draft, found[1], number)
