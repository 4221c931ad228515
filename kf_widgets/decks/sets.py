"""Sets, houses and cards, by all the names that deck files give them."""

from __future__ import annotations

from functools import cache, lru_cache

from kf_widgets.cards.library import LIBRARY, SETS, printings
from kf_widgets.engine.cards import HOUSES
from kf_widgets.text.catalogue import LANGUAGES, lookup
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

SET_NUMBERS = {"341": "cota", "435": "aoa"}
LATER_SETS = {
    "452": "Worlds Collide",
    "479": "Mass Mutation",
    "496": "Dark Tidings",
    "600": "Winds of Exchange",
    "700": "Grim Reminders",
    "800": "Æmber Skies",
}
LATER_HOUSES = ("Saurian", "Star Alliance", "Unfathomable", "Ekwidon", "Geistoid", "Skyborn", "Redemption")
# Windows-1250 has no Æ, so a program that saves in it writes "?", "A" or "Ć". "Ember Imp" is another card.
AEMBER_SPELLINGS = ("aember", "amber", "mber", "cmber")


def key_of(name: str) -> str:
    """What is left of a name to look it up by. No real name is long enough to be cut."""
    return _folded(shortened(name))


_folded = lru_cache(maxsize=4096)(fold)


def spellings(key: str) -> list[str]:
    """A catalogue entry's comma-separated words, folded, in every language."""
    return [fold(word) for language in LANGUAGES for word in (lookup(key, language) or "").split(",")]


@cache
def _sets() -> dict[str, str]:
    named = {name: code for code in SETS for name in (code, *spellings(f"words.set.{code}"))}
    return SET_NUMBERS | named


@cache
def _houses() -> dict[str, str]:
    keys = ("words.house", "decks.typed.house_names")
    return {name: house for house in HOUSES for key in keys for name in spellings(f"{key}.{house}") if name}


@cache
def _titles() -> dict[str, str]:
    names = [(each, lookup(f"titles.{each}", language) or each) for each in LIBRARY for language in LANGUAGES]
    exact = {fold(name): each for each, title in names for name in (each, title)}
    return {name.replace("aember", other): each for other in AEMBER_SPELLINGS for name, each in exact.items()} | exact


@cache
def _numbers() -> dict[tuple[str, int], str]:
    return {(code, printing.number): each for each in LIBRARY for code, printing in printings(each).items()}


def set_called(name: str) -> str | None:
    return _sets().get(key_of(name))


def later_set_called(name: str) -> str | None:
    key = key_of(name)
    return LATER_SETS.get(key) or _LATER_SETS_BY_KEY.get(key)


def house_called(name: str) -> str | None:
    return _houses().get(key_of(name))


def later_house_called(name: str) -> str | None:
    return _LATER_HOUSES_BY_KEY.get(key_of(name))


def card_called(name: str) -> str | None:
    return _titles().get(key_of(name))


def card_numbered(code: str, number: int) -> str | None:
    return _numbers().get((code, number))


def covered_set(name: object) -> str:
    code = set_called(shortened(name))
    if code is None:
        raise KeyForgeError(say("decks.unknown_set", name=shortened(name)))
    return code


_LATER_SETS_BY_KEY = {fold(name): name for name in LATER_SETS.values()}
_LATER_HOUSES_BY_KEY = {fold(name): name for name in LATER_HOUSES}
