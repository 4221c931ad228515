"""A deck list as a player types it: perhaps a name and a set, then cards, perhaps under house headings."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from kf_widgets.decks.deck import DECK_SIZE
from kf_widgets.decks.draft import Draft, Entry, at_line
from kf_widgets.decks.formats.copied_page import evenly_housed, read_page
from kf_widgets.decks.formats.decoding import clean_name
from kf_widgets.decks.formats.headings import (
    FACT,
    Line,
    house_heading,
    houses_in,
    is_type_heading,
    labelled,
    likeliest_name,
    misspelt_heading,
    note_outside,
    note_set,
    set_and_kind,
)
from kf_widgets.decks.formats.typed_line import Item, entries_of, is_remark, items_in
from kf_widgets.decks.identifying import did_you_mean
from kf_widgets.decks.links import ANY_LINK
from kf_widgets.decks.sets import card_called, names_a_set, outside_card_called, set_like
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

MOST_CHARACTERS = 100_000
# A deck's name that is nearly a set's code, as "Cora" is, is still a name.
LONGEST_SET_CODE = 8
COMMENT = re.compile(r"#(?!\d)|//")
# As in "The Beefy Undertaker (Mass Mutation)".
IN_BRACKETS = re.compile(r"[(\[]([^()\[\]\d][^()\[\]]{1,59})[)\]]$")


@dataclass
class _List:
    """One deck's lines, as they are read."""

    draft: Draft = field(default_factory=Draft)
    items: list[Item] = field(default_factory=list)
    # The lines above the cards that are neither cards nor labelled. One is the deck's name.
    preamble: list[Line] = field(default_factory=list)
    house: str = ""

    @property
    def begun(self) -> bool:
        return bool(self.items or self.house)

    @property
    def full(self) -> bool:
        return len(self.items) <= DECK_SIZE and sum(entry.copies for entry in entries_of(self.items)) == DECK_SIZE

    def head(self, house: str) -> None:
        if not self.house and len(self.items) == 1 and not self.preamble and not self.draft.name:
            # A single "card" above the first heading is a name that happens to be a title or a number.
            entry = self.items.pop().entry
            self.preamble.append((entry.line or 0, entry.title or f"{entry.series}{entry.number}"))
            note_set(self.draft, entry.set if entry.title else "", entry.line or 1)
        self.house = house

    def add(self, items: list[Item], line: int) -> None:
        self.draft.line = self.draft.line or line
        self.items += [
            item._replace(entry=item.entry._replace(line=line, house=item.entry.house or self.house)) for item in items
        ]

    def end_with(self, footer: _List) -> None:
        """Facts may follow the cards. Anything else may be a misspelt card, and is refused as one."""
        note_set(self.draft, footer.draft.set, self.draft.line or 1)
        self.draft.origin = footer.draft.origin if footer.draft.origin.mixed else self.draft.origin
        self.draft.pairs_prophecies |= footer.draft.pairs_prophecies
        self.draft.name = self.draft.name or footer.draft.name
        self.draft.outside += footer.draft.outside
        if any(FACT.match(text) for _, text in footer.preamble):
            self.draft.notes.append(at_line(footer.preamble[0][0], say("decks.footer_skipped", n=len(footer.preamble))))
        else:
            self.items += [Item(Entry(text, line=line)) for line, text in footer.preamble]

    def _take_slips(self) -> None:
        """What stands above the cards and is nearly a set or the first house is a slip, not the deck's name."""
        unheaded = self.house and self.items and not self.items[0].entry.house
        if unheaded and self.preamble and misspelt_heading(self.preamble[-1][1]):
            line, text = self.preamble.pop()
            self.items.insert(0, Item(Entry(text, line=line)))
        for line, text in self.preamble[-2:]:
            if len(text) > LONGEST_SET_CODE and set_like(text):
                self.preamble.remove((line, text))
                note_set(self.draft, text, line)

    def finish(self) -> Draft:
        self._take_slips()
        draft, unused = self.draft, list(self.preamble)
        draft.entries = [*map(_heading_alone, entries_of(self.items))]
        if unused and not draft.name:
            line, text = likeliest_name(unused)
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


def _heading_alone(entry: Entry) -> Entry:
    """An unknown title that is nearly a house's heading loses the rest, so that it can be refused as a house."""
    heading = entry.title and not card_called(entry.title) and misspelt_heading(entry.title)
    return entry._replace(title=heading) if heading else entry


def read_list(text: str) -> Iterator[Draft]:
    """As it stands, or as the text of a web page if that comes nearer to a deck."""
    if len(text) > MOST_CHARACTERS:
        raise KeyForgeError(say("decks.list_too_long", most=MOST_CHARACTERS))
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    lists = _lists_in(lines)
    drafts = [each.finish() for each in lists]
    flaws = sum(map(_flaws, drafts))
    page = read_page(lines) if flaws and not any(draft.fault for draft in drafts) else None
    if page and _flaws(page) < flaws:
        return iter([page])
    if not any(item.known for each in lists for item in each.items) and not lists[0].house:
        raise KeyForgeError(say("decks.only_a_link" if ANY_LINK.search(text) else "decks.unknown_format"))
    return iter(drafts)


def _flaws(draft: Draft) -> int:
    unknown = sum(not Item(entry).known for entry in draft.entries)
    size = sum(entry.copies for entry in draft.entries)
    return unknown + (abs(size - DECK_SIZE) or not evenly_housed(draft.entries))


def _lists_in(lines: Sequence[Line]) -> list[_List]:
    lists = [_List()]
    for number, line in lines:
        if not is_remark(tidied := _tidied(line)):
            _read_line(lists, tidied, number)
    if len(lists) > 1 and not lists[-1].begun:
        # What seemed to begin another deck had no cards under it.
        footer = lists.pop()
        lists[-1].end_with(footer)
    return lists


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
    label, before, after = labelled(line)
    if label == "name":
        draft = next_deck().draft
        draft.name = clean_name(_without_set(draft, after, number))
    elif label == "set" or (not line.isdecimal() and (names_a_set(line))):
        note_set((next_deck() if current.full else current).draft, after if label else line, number)
    elif label == "outside":
        note_outside(current.draft, after, number)
    elif outside_card_called(line) and (current.begun or current.preamble or current.draft.name):
        current.draft.outside.append(Entry(line, line=number))
        current.draft.doubt = say("decks.not_counted", name=shortened(line))
    elif label == "total" or ANY_LINK.match(line) or is_type_heading(line):
        pass
    elif houses := houses_in(after if label == "houses" else line):
        current.draft.houses = houses if not current.begun else current.draft.houses
    elif house := house_heading(after if label == "house" else before):
        (next_deck() if current.full else current).head(house)
        lists[-1].add([] if label else items_in(after), number)
    elif COMMENT.match(line):
        if not current.begun and not current.preamble:
            current.preamble.append((number, line.strip("#/ ")))
        elif (heading := misspelt_heading(line)) and current.begun:
            current.add([Item(Entry(heading))], number)
        elif heading:
            current.preamble.append((number, heading))
    else:
        items = items_in(line)
        known = sum(item.known for item in items)
        if known == len(items) or known > 1 or (current.begun and not current.full):
            current.add(items, number)
        else:
            current = next_deck()
            current.preamble.append((number, _without_set(current.draft, line, number)))


def _without_set(draft: Draft, line: str, number: int) -> str:
    """A deck's name, once the set that may follow it has been noted."""
    found = IN_BRACKETS.search(line)
    name, kind = set_and_kind(found[1] if found else "")
    if not found or not (kind or names_a_set(name)):
        return line
    note_set(draft, found[1], number)
    return line[: found.start()].strip()
