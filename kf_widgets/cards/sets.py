"""The sets, and the printed facts of their cards. A set's files are read when they are first needed."""

from __future__ import annotations

import csv
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property, wraps
from itertools import count
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeVar

FOLDER = Path(__file__).parent
TOP_HALF = "-top"

P = ParamSpec("P")
R = TypeVar("R")
Row = Mapping[str, str]


class Printing(NamedTuple):
    number: int
    rarity: str


@dataclass(eq=False)
class CardSet:
    code: str
    name: str
    number: int
    folder: str
    houses: list[str]
    listed: bool = False

    @cached_property
    def facts(self) -> Mapping[str, Row]:
        """Of the cards that this set first printed, by id. A gigantic creature's top half has a row of its own."""
        rows = self._read("facts.csv")
        gigantic = [row for row in rows.values() if row["type"] == "gigantic creature"]
        return rows | {row["id"] + TOP_HALF: row for row in gigantic}

    @cached_property
    def reprints(self) -> Mapping[str, Row]:
        return self._read("reprints.csv")

    def _read(self, name: str) -> dict[str, Row]:
        path = FOLDER / self.folder / name
        if not path.exists():
            return {}
        with path.open(encoding="utf-8", newline="") as lines:
            return {row["id"]: row for row in csv.DictReader(lines)}


ALL_SETS = {
    code: CardSet(code, **entry) for code, entry in tomllib.loads((FOLDER / "sets.toml").read_text("utf-8")).items()
}


_listed = tuple(each for each in reversed(ALL_SETS.values()) if each.listed)


def listed_sets() -> tuple[CardSet, ...]:
    """The sets that users can have, the newest first."""
    return _listed


def cached_per_listing(work_out: Callable[P, R]) -> Callable[P, R]:
    """As `functools.cache`, for what depends on which sets are listed."""
    caches = cache(lambda _sets: cache(work_out))

    @wraps(work_out)
    def cached(*arguments: P.args, **named: P.kwargs) -> R:
        remembering: Callable[..., R] = caches(_listed)
        return remembering(*arguments, **named)

    return cached


def set_codes() -> tuple[str, ...]:
    return tuple(each.code for each in listed_sets())


def houses() -> tuple[str, ...]:
    """Those of the listed sets, in the order in which they came into the game."""
    return tuple(dict.fromkeys(house for each in reversed(listed_sets()) for house in each.houses))


def first_set(card_id: str) -> CardSet | None:
    """The set that first printed the card, listed or not. No later set's facts are read."""
    return next((each for each in ALL_SETS.values() if card_id in each.facts), None)


def printings(card_id: str) -> dict[str, Printing]:
    """The card's number and rarity in each listed set that has it."""
    rows = {each.code: each.facts.get(card_id) or each.reprints.get(card_id) for each in listed_sets()}
    return {code: Printing(_number(row["number"]), row["rarity"]) for code, row in rows.items() if row}


def serial_of(card_id: str) -> int | None:
    """How many cards of its house and type were printed before this one. No later set changes that."""
    serials = (_serials(each) for each in ALL_SETS.values() if each in _listed)
    return next((found[card_id] for found in serials if card_id in found), None)


@cache
def _serials(last: CardSet) -> Mapping[str, int]:
    sets = [*ALL_SETS.values()]
    counts: dict[tuple[str, str], Iterator[int]] = defaultdict(count)
    rows = (pair for each in sets[: sets.index(last) + 1] for pair in each.facts.items())
    return {card_id: next(counts[row["house"], row["type"]]) for card_id, row in rows}


def _number(printed: str) -> int:
    """An anomaly's has a letter before it."""
    return int("".join(filter(str.isdecimal, printed)) or 0)


@contextmanager
def previewing(*codes: str) -> Iterator[None]:
    """List unfinished sets meanwhile, to try and test the cards that they have so far."""
    global _listed
    before = _listed
    _listed = tuple(each for each in reversed(ALL_SETS.values()) if each in before or each.code in codes)
    try:
        yield
    finally:
        _listed = before
