"""The CSV export of Decks of KeyForge, a deck to a row, also after a spreadsheet has saved it again."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from kf_widgets.decks.deck import DECK_SIZE
from kf_widgets.decks.draft import Draft, Entry, at_line
from kf_widgets.decks.formats.decoding import clean_name
from kf_widgets.decks.sets import key_of
from kf_widgets.engine.stats import HOUSES_PER_DECK
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

DELIMITERS = ",;\t|"
MOST_TITLE_LINES = 50
LONGEST_HEADER = 10_000
MOST_TITLES = 10 * DECK_SIZE
BY_HOUSE = tuple(f"house{number + 1}cards" for number in range(HOUSES_PER_DECK))
COLUMNS = ("name", "houses", "expansion", "cards", *BY_HOUSE)
TELLING_COLUMNS = ({"name", "houses"}, {"houses", "cards"}, {"name", "expansion", "cards"}, {BY_HOUSE[0]})
COPIES = re.compile(r"(\d{1,2}) ?[x×] (.+)", re.IGNORECASE)


class Header(NamedTuple):
    line: int
    delimiter: str
    columns: list[str]


def find_header(text: str) -> Header | None:
    lines = ((number, line) for number, line in enumerate(io.StringIO(text), 1) if line.strip())
    for number, line in islice(lines, MOST_TITLE_LINES):
        for delimiter in DELIMITERS:
            columns = [key_of(cell) for cell in line[:LONGEST_HEADER].split(delimiter)]
            if any(telling <= {*columns} for telling in TELLING_COLUMNS):
                return Header(number, delimiter, columns)
    return None


def read_table(text: str, header: Header) -> Iterator[Draft]:
    if "cards" not in header.columns and not {*BY_HOUSE} <= {*header.columns}:
        raise KeyForgeError(say("decks.table_no_cards"))
    if twice := [name for name in COLUMNS if header.columns.count(name) > 1]:
        raise KeyForgeError(say("decks.table_column_twice", column=twice[0]))
    places = {name: header.columns.index(name) for name in COLUMNS if name in header.columns}
    for line, row in _rows(text, header):
        cells = {name: row[place].strip() if place < len(row) else "" for name, place in places.items()}
        # Two exports that were joined repeat the header, and a row such as "Total" has only a name.
        if any(key_of(cell) not in ("", name) for name, cell in cells.items() if name != "name"):
            yield _draft(cells, line)


def _rows(text: str, header: Header) -> Iterator[tuple[int, list[str]]]:
    lines = islice(io.StringIO(text), header.line, None)
    reader = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True)
    line = header.line + 1
    try:
        for row in reader:
            if len(row) == 1 and row[0].count(header.delimiter) >= len(header.columns) - 1:
                # A spreadsheet that expected another delimiter has kept the whole row in one cell.
                row = next(csv.reader(row, delimiter=header.delimiter))
            if "".join(row).strip():
                yield line, row
            line = header.line + reader.line_num + 1
    except csv.Error:
        raise KeyForgeError(at_line(line, say("decks.table_broken"))) from None


def _draft(cells: dict[str, str], line: int) -> Draft:
    draft = Draft(clean_name(cells.get("name", "")), cells.get("expansion", ""), line=line)
    draft.houses = [house.strip() for house in re.split("[|,;]", cells.get("houses", ""), maxsplit=9) if house.strip()]
    blocks = [cells.get(name, "") for name in BY_HOUSE]
    if not any(blocks):
        draft.entries, draft.in_house_order = _entries(cells.get("cards", ""), ""), True
    else:
        houses = draft.houses if len(draft.houses) == HOUSES_PER_DECK else [""] * HOUSES_PER_DECK
        draft.entries = [entry for block, house in zip(blocks, houses, strict=True) for entry in _entries(block, house)]
    if len(draft.entries) > MOST_TITLES:
        draft.entries, draft.fault = [], say("errors.deck_size", size=DECK_SIZE, n=f"> {MOST_TITLES}")
    return draft


def _entries(cell: str, house: str) -> list[Entry]:
    titles = filter(None, (title.strip() for title in cell.split("|")))
    counted = ((title, COPIES.fullmatch(title)) for title in islice(titles, MOST_TITLES + 1))
    return [Entry(copies[2], house, int(copies[1])) if copies else Entry(title, house) for title, copies in counted]
