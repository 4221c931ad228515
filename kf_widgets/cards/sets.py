"""The sets, and the printed facts of their cards. A set's files are read when they are first needed."""

from __future__ import annotations

import csv
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent
TOP_HALF, EVIL_TWIN = "-top", "-evil-twin"
# The endings of the ids of cards that have another card's title.
SHARING_A_TITLE = (TOP_HALF, EVIL_TWIN)
# The house of a printing that takes its house from the deck.
NO_HOUSE = "none"

Row = Mapping[str, str]


class Printing(NamedTuple):
    number: int
    rarity: str


@dataclass(eq=False)
class CardSet:
    code: str
    name: str
    short: str
    number: int
    folder: str
    houses: list[str]
    tide: bool = False

    @cached_property
    def facts(self) -> Mapping[str, Row]:
        """Of the cards that this set first printed, by id. A gigantic creature's top half has a row of its own."""
        rows = self._read("facts.csv")
        gigantic = [row for row in rows.values() if row["type"] == "gigantic creature"]
        return rows | {row["id"] + TOP_HALF: row for row in gigantic}

    @cached_property
    def reprints(self) -> Mapping[str, Row]:
        rows = self._read("reprints.csv")
        tops = (card_id + TOP_HALF for card_id in rows)
        older = [*takewhile(lambda each: each is not self, ALL_SETS.values())]
        return rows | {top: rows[top.removesuffix(TOP_HALF)] for top in tops if any(top in x.facts for x in older)}

    def row(self, card_id: str) -> Row | None:
        """The card's printing in this set, whether it is the first or not."""
        return self.facts.get(card_id) or self.reprints.get(card_id)

    def house_of(self, card_id: str) -> str | None:
        """The house in which this set prints the card: "" if a deck gives it any, and None if the set lacks it."""
        row, home = self.row(card_id), first_set(card_id)
        if row is None or home is None:
            return None
        if row.get("house") == NO_HOUSE or not row["number"].isdecimal():
            return ""
        return row.get("house") or home.facts[card_id]["house"]

    def _read(self, name: str) -> dict[str, Row]:
        path = FOLDER / self.folder / name
        if not path.exists():
            return {}
        with path.open(encoding="utf-8", newline="") as lines:
            return {row["id"]: row for row in csv.DictReader(lines)}


ALL_SETS = {
    code: CardSet(code, **entry) for code, entry in tomllib.loads((FOLDER / "sets.toml").read_text("utf-8")).items()
}


# The sets that the course teaches. Random decks and puzzles are of these, unless another is asked for.
FIRST_SETS = ("aoa", "cota")


def set_codes() -> tuple[str, ...]:
    """The newest first."""
    return tuple(reversed(ALL_SETS))


@cache
def houses() -> tuple[str, ...]:
    """In the order in which they came into the game."""
    return tuple(dict.fromkeys(house for each in ALL_SETS.values() for house in each.houses))


def first_set(card_id: str) -> CardSet | None:
    """The set that first printed the card. No later set's facts are read."""
    for each in ALL_SETS.values():
        if card_id in each.facts:
            return each
    return None


def is_later(card_id: str) -> bool:
    """None of the first sets has it."""
    return not any(card_id in ALL_SETS[code].facts for code in FIRST_SETS)


@cache
def card_ids() -> tuple[str, ...]:
    """Of every card, the oldest set's first, without importing any declaration. A gigantic creature counts once."""
    return tuple(row["id"] for row in first_rows())


def first_rows() -> Iterator[Row]:
    """The facts of those cards."""
    return (row for each in ALL_SETS.values() for card_id, row in each.facts.items() if row["id"] == card_id)


def ids_of_type(printed_type: str) -> list[str]:
    """By the type in the facts, such as "token creature", without importing any declaration."""
    return [row["id"] for row in first_rows() if row["type"] == printed_type]


def printed_rows(card_id: str) -> dict[str, Row]:
    """The card's row in each set that has it, the newest first."""
    return {code: row for code in set_codes() if (row := ALL_SETS[code].row(card_id))}


def printings(card_id: str) -> dict[str, Printing]:
    """The card's number and rarity in each set that has it, the newest first."""
    return {code: Printing(_number(row["number"]), row["rarity"]) for code, row in printed_rows(card_id).items()}


def serial_of(card_id: str) -> int | None:
    """How many cards of its house and type were printed before this one. No later set changes that."""
    home = first_set(card_id)
    return _serials(home)[card_id] if home else None


@cache
def _serials(last: CardSet) -> Mapping[str, int]:
    sets = [*ALL_SETS.values()]
    counts: dict[tuple[str, str], Iterator[int]] = defaultdict(count)
    rows = (pair for each in sets[: sets.index(last) + 1] for pair in each.facts.items())
    return {card_id: next(counts[row["house"], row["type"]]) for card_id, row in rows}


def is_anomaly(row: Row) -> bool:
    return row["number"].startswith("A")


def _number(printed: str) -> int:
    """An anomaly's has a letter before it."""
    return int("".join(filter(str.isdecimal, printed)) or 0)
