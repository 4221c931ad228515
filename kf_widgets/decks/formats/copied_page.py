"""One deck in the text of a web page: its titles are picked out from among numbers, scores and buttons.

This reading skips what it doesn't know, so it is tried only when a text makes no deck as it stands. Even then it never
skips what is nearly a title or a house, and it says how many lines it has skipped.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, islice, pairwise
from statistics import median

from kf_widgets.decks.deck import DECK_SIZE, PROPHECIES_PER_DECK
from kf_widgets.decks.draft import Draft, Entry
from kf_widgets.decks.formats.decoding import clean_name
from kf_widgets.decks.formats.headings import (
    FIGURE,
    Line,
    house_heading,
    houses_in,
    labelled,
    likeliest_name,
    misspelt_heading,
    note_outside,
    set_and_kind,
)
from kf_widgets.decks.formats.typed_line import COPIES_ALONE, Item, entries_of, is_remark, items_in
from kf_widgets.decks.sets import (
    PROPHECY,
    TOKEN,
    card_called,
    card_like,
    house_called,
    names_a_set,
    outside_card_called,
    printed_type,
    set_called,
)
from kf_widgets.engine.stats import CARDS_PER_HOUSE, HOUSES_PER_DECK
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

MOST_LINES = 600
MOST_WORDS_IN_A_LINE = 120
MOST_WORDS_IN_A_TITLE = 7
# Finding the nearest title is slow, so it is done for no more of a line than this.
MOST_CELLS = 9
FEWEST_TITLES, MOST_TITLES = CARDS_PER_HOUSE, DECK_SIZE + CARDS_PER_HOUSE
# A gap between columns, or the end of a card's number that has run into its title.
COLUMN_GAP = re.compile(r"\t|\s{2,}|(?<=^\d{3})(?=\S)")
LINK_TARGET = re.compile(r"\]\([^()\s]*\)")


def read_page(lines: Sequence[Line]) -> Draft | None:
    """None if the text isn't mostly one deck's titles."""
    if len(lines) > MOST_LINES:
        return None
    titled = ((number, items) for number, text in lines if (items := _titles_in(LINK_TARGET.sub("]", text))))
    rows = _first_deck(_undoubled(dict(islice(titled, 2 * DECK_SIZE + 1))), lines)
    titles = [item.entry.copies for row in rows.values() for item in row]
    if len(titles) < FEWEST_TITLES or sum(titles) > MOST_TITLES:
        return None
    draft, first, last = Draft(line=min(rows)), min(rows), max(rows)
    headings: dict[int, str] = {}
    columns: list[str] = []
    clutter: list[Line] = []
    for number, text in (line for line in lines if line[0] not in rows):
        label, _, after = labelled(text)
        if label == "name":
            draft.name = draft.name or clean_name(after)
        elif label == "set" or (not text.isdecimal() and (names_a_set(text))):
            # Another set, once named, must not be overruled.
            name, kind = set_and_kind(after or text)
            draft.set = draft.set if draft.set and not set_called(draft.set) else name or draft.set
            draft.origin = draft.origin._replace(mixed=kind or draft.origin.mixed)
        elif label == "outside":
            note_outside(draft, after, number)
        elif houses := houses_in(text):
            columns = houses if number < first else columns
        elif house := _house_in(text):
            headings[number] = house
        elif not is_remark(text):
            clutter.append((number, text))
    unlabelled = {} if draft.outside else _outside_cards_among(clutter)
    draft.outside += [Entry(card_id) for card_id in dict.fromkeys(unlabelled.values())]
    clutter = [line for line in clutter if line[0] not in unlabelled]
    slips = _slips(clutter, lines, first, last)
    clutter = [line for line in clutter if line[0] not in slips]
    if not draft.name and (above := [line for line in clutter if line[0] < first and not FIGURE.fullmatch(line[1])]):
        clutter.remove(name_line := likeliest_name(above))
        draft.name = clean_name(name_line[1])
    rows = dict(sorted((rows | slips).items()))
    items = [item._replace(entry=item.entry._replace(line=line)) for line, row in rows.items() for item in row]
    draft.entries = _housed(_counted(entries_of(items), clutter), headings, columns)
    if clutter:
        draft.doubt = say("decks.clutter_skipped", n=len(clutter), line=clutter[0][0], text=shortened(clutter[0][1]))
        draft.notes.append(draft.doubt)
    return draft


def _outside_cards_among(clutter: Sequence[Line]) -> dict[int, str]:
    """One token creature or four prophecies, by line. Any other number, or an Archon power, may be a page's words."""
    found = {number: card_id for number, text in clutter if (card_id := outside_card_called(text))}
    sizes = Counter(map(printed_type, {*found.values()}))
    whole = [kind for kind, size in ((TOKEN, 1), (PROPHECY, PROPHECIES_PER_DECK)) if sizes[kind] == size]
    return {number: card_id for number, card_id in found.items() if printed_type(card_id) in whole}


def _titles_in(line: str) -> list[Item]:
    """Nothing, unless the line has a title. Another cell is kept if it is nearly one, or stands in a row of them."""
    if len(line.split()) > MOST_WORDS_IN_A_LINE:
        return []
    if whole := _only_titles(line):
        return whole
    cells = [(cell, _only_titles(cell) or _titles_among_words(cell)) for cell in COLUMN_GAP.split(line, MOST_CELLS)]
    titled = sum(bool(found) for _, found in cells)

    def as_unknown(cell: str) -> list[Item]:
        return [Item(Entry(cell))] if not _is_fact(cell) and (titled > 1 or card_like(cell)) else []

    return [item for cell, found in cells for item in found or as_unknown(cell)] if titled else []


def _is_fact(text: str) -> bool:
    return bool(is_remark(text) or FIGURE.fullmatch(text) or house_called(text))


def _only_titles(text: str) -> list[Item]:
    items = items_in(text)
    return items if all(card_called(item.entry.title) for item in items) else []


def _titles_among_words(text: str) -> list[Item]:
    """As in "081 Charette Creature 2.5", or in columns that have lost their gaps. Any other word makes it prose."""
    words, items = text.split(), []
    while words:
        lengths = range(min(MOST_WORDS_IN_A_TITLE, len(words)), 0, -1)
        length = next((each for each in lengths if card_called(" ".join(words[:each]))), 0)
        if length:
            items.append(Item(Entry(" ".join(words[:length]))))
        elif not _is_fact(words[0]):
            return []
        words = words[length or 1 :]
    return items


def _undoubled(rows: dict[int, list[Item]]) -> dict[int, list[Item]]:
    """A picture's caption may repeat every title."""
    found = [(line, item) for line, row in rows.items() for item in row]
    if len(found) != 2 * DECK_SIZE or [item for _, item in found[::2]] != [item for _, item in found[1::2]]:
        return rows
    halved: dict[int, list[Item]] = {line: [] for line in rows}
    for line, item in found[::2]:
        halved[line].append(item)
    return halved


def _first_deck(rows: dict[int, list[Item]], lines: Sequence[Line]) -> dict[int, list[Item]]:
    """Without the titles that a page repeats well below the deck, as in a list of its best cards."""
    sizes = list(accumulate(sum(item.entry.copies for item in row) for row in rows.values()))
    if DECK_SIZE not in sizes[1:] or not DECK_SIZE < sizes[-1] <= MOST_TITLES:
        return rows
    end = sizes.index(DECK_SIZE)
    gaps = [after - before for before, after in pairwise(at for at, line in enumerate(lines) if line[0] in rows)]
    return dict(list(rows.items())[: end + 1]) if gaps[end] > median(gaps) + 1 else rows


def _house_in(line: str) -> str | None:
    """A heading may have a score, or be doubled by the caption of its emblem."""
    words = dict.fromkeys(FIGURE.sub("", shortened(line)).split())
    return house_heading(line) or house_heading(" ".join(words))


def _slips(clutter: Sequence[Line], lines: Sequence[Line], first: int, last: int) -> dict[int, list[Item]]:
    """The lines among the cards, or next to them, that are nearly titles or houses."""
    start = max((number for number, _ in lines if number < first), default=first)
    end = min((number for number, _ in lines if number > last), default=last)
    slips = {}
    for number, text in clutter:
        if start <= number <= end:
            heading = misspelt_heading(text) if number < last else None
            titles = [item for item in items_in(text)[:1] if card_like(item.entry.title)]
            if heading or titles:
                slips[number] = [Item(Entry(heading))] if heading else titles
    return slips


def _counted(entries: list[Entry], clutter: Sequence[Line]) -> list[Entry]:
    """A page may give each title's number of copies on a line of its own."""
    found = (COPIES_ALONE.fullmatch(text) or re.fullmatch(r"([1-9])()", text) for _, text in clutter)
    counts = [int(each[1] or each[2]) for each in found if each]
    if len(counts) != len(entries) or sum(counts) != DECK_SIZE or 0 in counts:
        return entries
    return [entry._replace(copies=count) for entry, count in zip(entries, counts, strict=True)]


def _housed(entries: list[Entry], headings: dict[int, str], columns: Sequence[str]) -> list[Entry]:
    """A house may head a column, or stand above its cards, or under each. The way that gives even houses is meant."""
    lines = [entry.line or 0 for entry in entries]
    above = [headings.get(max((at for at in headings if at < line), default=0), "") for line in lines]
    below = [headings.get(min((at for at in headings if at > line), default=0), "") for line in lines]
    ways = [above, below]
    if not any(lines[0] < at < lines[-1] for at in headings):
        in_columns = len(columns) == HOUSES_PER_DECK and set(Counter(lines).values()) == {HOUSES_PER_DECK}
        ways = [[columns[at % HOUSES_PER_DECK] if in_columns else "" for at in range(len(entries))]]
    tried = [
        [entry._replace(house=entry.house or house) for entry, house in zip(entries, way, strict=True)] for way in ways
    ]
    return next(filter(evenly_housed, tried), tried[0])


def evenly_housed(entries: Sequence[Entry]) -> bool:
    """Whether each house that is stated has all its cards."""
    sizes: Counter[str | None] = Counter()
    for entry in entries:
        if entry.house:
            sizes[house_called(entry.house)] += entry.copies
    return set(sizes.values()) <= {CARDS_PER_HOUSE}
