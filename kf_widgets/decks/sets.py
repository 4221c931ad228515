"""Sets, houses and cards, by all the names that deck files give them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from difflib import SequenceMatcher, get_close_matches
from functools import cache, lru_cache
from typing import TypeVar

from kf_widgets.cards.sets import ALL_SETS, EVIL_TWIN, TOP_HALF, first_set, houses
from kf_widgets.text.catalogue import LANGUAGES, lookup
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say
from kf_widgets.text.names import house_rule_called, shortened, spellings_of

T = TypeVar("T")

TOKEN, PROPHECY, ARCHON_POWER = "token creature", "prophecy", "archon power"
# Windows-1250 has no Æ, so a program that saves in it writes "?", "A" or "Ć". "Ember Imp" is another card.
AEMBER_SPELLINGS = ("aember", "amber", "mber", "cmber")
# Fewer letters are in too many titles to point to one.
SHORTEST_PART = 4


def key_of(name: str) -> str:
    """What is left of a name to look it up by. No real name is long enough to be cut."""
    return _folded(shortened(name))


_folded = lru_cache(maxsize=4096)(fold)


def spellings(key: str) -> list[str]:
    """A catalogue entry's comma-separated words, folded, in every language."""
    return [fold(word) for language in LANGUAGES for word in (lookup(key, language) or "").split(",")]


# Sets that are made of other sets' cards, by their Master Vault numbers. We have no list of what is in them.
REPRINT_SETS = {
    601: "Unchained 2022", 609: "Vault Masters 2023", 722: "Menagerie 2024", 737: "Vault Masters 2024",
    892: "Martian Civil War", 907: "Discovery", 964: "Vault Masters 2026",
}  # fmt: skip


@cache
def _sets() -> dict[str, str]:
    return {
        name: each.code
        for each in ALL_SETS.values()
        for name in (each.code, str(each.number), fold(each.name), *spellings(f"words.set.{each.code}"))
    }


@cache
def _reprint_sets() -> dict[str, str]:
    keys = {key: name for number, name in REPRINT_SETS.items() for key in (str(number), fold(name))}
    return keys | {"unchained": REPRINT_SETS[601], "menagerie": REPRINT_SETS[722]}


@cache
def _houses() -> dict[str, str]:
    keys = ("words.house", "decks.typed.house_names")
    return {name: house for house in houses() for key in keys for name in spellings(f"{key}.{house}") if name}


def lies_outside(card_id: str) -> bool:
    """Is it a token creature, a prophecy or an Archon power, and so never one of the 36?"""
    return printed_type(card_id) in (TOKEN, PROPHECY, ARCHON_POWER)


def printed_type(card_id: str) -> str:
    home = first_set(card_id)
    return home.facts[card_id]["type"] if home else ""


def _names_of(card_id: str) -> list[str]:
    """An evil twin or a top half has its sibling's title, and so needs an ending."""
    sibling = card_id.removesuffix(TOP_HALF).removesuffix(EVIL_TWIN)
    titles = [fold(title) for language in LANGUAGES for title in spellings_of(sibling, language)]
    endings = [""] if sibling == card_id else spellings(f"decks.typed.{card_id.removeprefix(f'{sibling}-')}")
    return [fold(card_id), *(title + ending for title in (fold(sibling), *titles) for ending in endings)]


@cache
def _titles(outside: bool = False) -> dict[str, list[str]]:
    """The cards that each name can mean, the oldest first."""
    ids = (each for card_set in ALL_SETS.values() for each in card_set.facts if lies_outside(each) == outside)
    exact: dict[str, list[str]] = defaultdict(list)
    for card_id in ids:
        for name in dict.fromkeys(_names_of(card_id)):
            exact[name].append(card_id)
    return {name.replace("aember", other): each for other in AEMBER_SPELLINGS for name, each in exact.items()} | exact


@cache
def _numbers(code: str) -> dict[int, str]:
    rows = (*ALL_SETS[code].facts.values(), *ALL_SETS[code].reprints.values())
    return {int(row["number"]): row["id"] for row in rows if row["number"].isdecimal()}


@cache
def _lettered_numbers() -> dict[tuple[str, int], str]:
    rows = (row for each in ALL_SETS.values() for row in (*each.facts.values(), *each.reprints.values()))
    return {(row["number"][0], int(row["number"][1:])): row["id"] for row in rows if not row["number"].isdecimal()}


def set_called(name: str) -> str | None:
    return _sets().get(key_of(name))


def reprint_set_called(name: str) -> str | None:
    return _reprint_sets().get(key_of(name))


def names_a_set(name: str) -> bool:
    return bool(set_called(name) or reprint_set_called(name))


def house_called(name: str) -> str | None:
    return _houses().get(key_of(name))


def cards_called(name: str) -> list[str]:
    """Of those that can be among the 36. Two Polish titles belong to two cards each."""
    if found := _titles().get(key_of(name)):
        return found
    declared = house_rule_called(name)
    return [declared.id] if declared else []


def card_called(name: str) -> str | None:
    return next(iter(cards_called(name)), None)


def outside_card_called(name: str) -> str | None:
    return next(iter(_titles(outside=True).get(key_of(name), ())), None)


def _like(name: str, known: Mapping[str, T], likeness: float) -> T | None:
    """What a slip of a letter or two may have been meant for. A number with another digit is another number."""
    key = key_of(name)
    nearest = [] if key.isdecimal() else get_close_matches(key, known, 1, likeness)
    return known[nearest[0]] if nearest else None


def set_like(name: str) -> str | None:
    """With another year in its name, it is another set."""
    digits = [*filter(str.isdecimal, key_of(name))]
    return _like(name, {key: code for key, code in _sets().items() if [*filter(str.isdecimal, key)] == digits}, 0.75)


def house_like(name: str) -> str | None:
    return _like(name, _houses(), 0.75)


@lru_cache(maxsize=1024)
def card_like(name: str) -> str | None:
    """Stricter than the others, since some word of any page is a little like one of so many titles."""
    return next(iter(_like(name, _titles(), 0.82) or ()), None)


def outside_cards_like(name: str) -> list[str]:
    return [each for each in _like(name, _titles(outside=True), 0.75) or () if could_be_a_slip_for(name, each)]


def could_be_a_slip_for(name: str, card_id: str, *, or_a_part: bool = False) -> bool:
    """It is one of the card's titles but for a letter, and one more in every eight."""
    key = key_of(name)
    titles = _names_of(card_id) if first_set(card_id) else [key]
    is_part = or_a_part and len(key) >= SHORTEST_PART
    return any((is_part and key in title) or _slips_between(key, title) <= 1 + len(key) // 8 for title in titles)


def _slips_between(typed: str, title: str) -> int:
    changes = (each for each in SequenceMatcher(None, typed, title).get_opcodes() if each[0] != "equal")
    letters = sum(max(end - start, other_end - other_start) for _, start, end, other_start, other_end in changes)
    # A letter that has moved is missing in one place and extra in another.
    return letters // 2 if sorted(typed) == sorted(title) else letters


def card_numbered(code: str, number: int) -> str | None:
    return _numbers(code).get(number)


def card_lettered(series: str, number: int) -> str | None:
    """By a number such as an anomaly's "A03", which is the same in every set."""
    return _lettered_numbers().get((series.upper(), number))


def covered_set(name: object) -> str:
    code = name if isinstance(name, str) and name in ALL_SETS else set_called(shortened(name))
    if code is None:
        raise KeyForgeError(say("decks.unknown_set", name=shortened(name), sets=", ".join(ALL_SETS)))
    return code
