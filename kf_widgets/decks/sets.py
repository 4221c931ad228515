"""Sets, houses and cards, by all the names that deck files give them."""

from __future__ import annotations

from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache, lru_cache

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import ALL_SETS, printings
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, lookup
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say
from kf_widgets.text.names import house_rule_called, shortened, spellings_of

# Windows-1250 has no Æ, so a program that saves in it writes "?", "A" or "Ć". "Ember Imp" is another card.
READ_SETS = ("aoa", "cota")
AEMBER_SPELLINGS = ("aember", "amber", "mber", "cmber")


def key_of(name: str) -> str:
    """What is left of a name to look it up by. No real name is long enough to be cut."""
    return _folded(shortened(name))


_folded = lru_cache(maxsize=4096)(fold)


def spellings(key: str) -> list[str]:
    """A catalogue entry's comma-separated words, folded, in every language."""
    return [fold(word) for language in LANGUAGES for word in (lookup(key, language) or "").split(",")]


@cache
def _every_set() -> dict[str, str]:
    return {
        name: each.code
        for each in ALL_SETS.values()
        for name in (each.code, str(each.number), fold(each.name), *spellings(f"words.set.{each.code}"))
    }


@cache
def _sets() -> dict[str, str]:
    return {name: code for name, code in _every_set().items() if code in READ_SETS}


@cache
def _later_sets() -> dict[str, str]:
    later = (each for each in ALL_SETS.values() if each.code not in READ_SETS)
    return {key: each.name for each in later for key in (str(each.number), fold(each.name))}


@cache
def _later_houses() -> dict[str, str]:
    later = {house for each in ALL_SETS.values() for house in each.houses}.difference(ALL_SETS["aoa"].houses)
    return {fold(house): lookup(f"words.house.{house}", FALLBACK) or house for house in later}


@cache
def _houses() -> dict[str, str]:
    keys = ("words.house", "decks.typed.house_names")
    known = ALL_SETS["aoa"].houses
    return {name: house for house in known for key in keys for name in spellings(f"{key}.{house}") if name}


@cache
def _titles() -> dict[str, str]:
    names = [(each, title) for each in LIBRARY for language in LANGUAGES for title in spellings_of(each, language)]
    exact = {fold(name): each for each, title in names for name in (each, title)}
    return {name.replace("aember", other): each for other in AEMBER_SPELLINGS for name, each in exact.items()} | exact


@cache
def _numbers() -> dict[tuple[str, int], str]:
    return {(code, printing.number): each for each in LIBRARY for code, printing in printings(each).items()}


def set_called(name: str) -> str | None:
    return _sets().get(key_of(name))


def later_set_called(name: str) -> str | None:
    return _later_sets().get(key_of(name))


def house_called(name: str) -> str | None:
    return _houses().get(key_of(name))


def later_house_called(name: str) -> str | None:
    return _later_houses().get(key_of(name))


def card_called(name: str) -> str | None:
    if found := _titles().get(key_of(name)):
        return found
    declared = house_rule_called(name)
    return declared.id if declared else None


def _like(name: str, known: Mapping[str, str], likeness: float) -> str | None:
    """What a slip of a letter or two may have been meant for. A number with another digit is another number."""
    key = key_of(name)
    nearest = [] if key.isdecimal() else get_close_matches(key, known, 1, likeness)
    return known[nearest[0]] if nearest else None


def set_like(name: str) -> str | None:
    return _like(name, _sets(), 0.75)


def later_set_like(name: str) -> str | None:
    return _like(name, _later_sets(), 0.85)


def house_like(name: str) -> str | None:
    return _like(name, _houses(), 0.75)


def card_like(name: str) -> str | None:
    """Stricter than the others, since some word of any page is a little like one of so many titles."""
    return _like(name, _titles(), 0.82)


def card_numbered(code: str, number: int) -> str | None:
    return _numbers().get((code, number))


def covered_set(name: object) -> str:
    code = name if isinstance(name, str) and name in ALL_SETS else _every_set().get(key_of(shortened(name)))
    if code is None:
        raise KeyForgeError(say("decks.unknown_set", name=shortened(name), sets=", ".join(ALL_SETS)))
    return code
