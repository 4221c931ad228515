"""The matching behind every search box.

A search finds the entries that have all of its words. Case, accents and punctuation don't count, "amber" is "Æmber",
and a word may be inflected or unfinished. It never matches the middle of another word.

>>> taunt, keys = Searchable("taunt", "pl", ["Prowokacja"]), Searchable("keys", "en", [], "It counts toward a key.")
>>> index = SearchIndex([taunt, keys])
>>> list(index.find("prowokację")), list(index.find("ward"))
(['taunt'], [])
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from kf_widgets.text.catalogue import LANGUAGES, render
from kf_widgets.text.folding import fold

LONGEST_SEARCH = 300

_SHORTEST_STEM = 3
# Fewer letters begin too many of a text's words to say anything.
_SHORTEST_IN_TEXT = 4
# How well a typed word fits an entry, the best first.
_IN_NAME, _BEGINS_IN_NAME, _IN_TEXT, _BEGINS_IN_TEXT = range(4)
# How like one of its names the whole search is.
_SAME, _INFLECTED, _BEGUN, _UNLIKE = range(4)

Rank = tuple[int, int]
EXACT: Rank = (_SAME, _IN_NAME)


class Searchable(NamedTuple):
    """What is said of one thing in one language. Entries with the same id are searched as one."""

    id: str
    language: str
    names: Sequence[str]
    text: str = ""


def words_of(text: str) -> list[str]:
    """The words of a text, folded."""
    folded = map(fold, re.split(r"[\s/\u2010-\u2015-]+", text))
    return [re.sub("^amber", "aember", word) for word in folded if word]


@cache
def _grammar(part: str, language: str) -> list[str]:
    return render(f"search.{part}", language, {}).split()


@lru_cache(maxsize=20_000)
def _stems(word: str, language: str) -> frozenset[str]:
    """All that the word may be a form of. Two words are forms of one if they share any."""
    stems = {word}
    for ending, _, instead in (each.partition(">") for each in _grammar("endings", language)):
        if word.endswith(ending) and len(stem := word.removesuffix(ending) + instead) >= _SHORTEST_STEM:
            # "Stunned" doubles the last letter of "stun".
            stems |= {stem, stem[:-1] if stem[-1] == stem[-2] else stem}
    return frozenset(stems)


def _same(typed: str, word: str, language: str) -> bool:
    return not _stems(typed, language).isdisjoint(_stems(word, language))


class SearchIndex:
    def __init__(self, entries: Iterable[Searchable]) -> None:
        self._names: dict[str, list[tuple[str, list[str]]]] = defaultdict(list)
        # For each word of each language: the ids that have it, and whether in a name.
        self._words: dict[tuple[str, str], dict[str, bool]] = defaultdict(dict)
        for entry in entries:
            names = [*filter(None, map(words_of, entry.names))]
            self._names[entry.id] += [(entry.language, name) for name in names]
            for word in words_of(entry.text):
                self._words[entry.language, word].setdefault(entry.id, False)
            for word in (word for name in names for word in name):
                self._words[entry.language, word][entry.id] = True

    def find(self, text: str) -> dict[str, Rank]:
        """The ids found, the best first, each with its rank. Equals keep their order, and no words find all."""
        typed = words_of(text[:LONGEST_SEARCH])
        if not typed:
            return dict.fromkeys(self._names, EXACT)
        fillers = {word for language in LANGUAGES for word in _grammar("fillers", language)}
        fits = [self._fits(word) for word in [word for word in typed if word not in fillers] or typed]
        ranks = {}
        for each, names in self._names.items():
            named = min((_likeness(typed, *name) for name in names), default=_UNLIKE)
            if named != _UNLIKE or all(each in fit for fit in fits):
                ranks[each] = named, sum(fit.get(each, _IN_NAME) for fit in fits)
        return dict(sorted(ranks.items(), key=lambda pair: pair[1]))

    def _fits(self, typed: str) -> dict[str, int]:
        """The ids that have this word, and how well it fits each."""
        fits: dict[str, int] = {}
        for each, fit in self._hits(typed):
            fits[each] = min(fit, fits.get(each, fit))
        return fits

    def _hits(self, typed: str) -> Iterator[tuple[str, int]]:
        for (language, word), ids in self._words.items():
            if word[0] == typed[0] and _same(typed, word, language):
                yield from ((each, _IN_NAME if in_name else _IN_TEXT) for each, in_name in ids.items())
            elif word.startswith(typed):
                yield from ((each, _BEGINS_IN_NAME) for each, in_name in ids.items() if in_name)
                yield from ((each, _BEGINS_IN_TEXT) for each in ids if len(typed) >= _SHORTEST_IN_TEXT)


def _likeness(typed: list[str], language: str, name: list[str]) -> int:
    """How like a whole name the search is. Spaces don't count, so that "badpenny" finds Bad Penny."""
    whole, begun = "".join(name), "".join(typed)
    if whole == begun:
        return _SAME
    if len(typed) == len(name) and all(_same(*pair, language) for pair in zip(typed, name, strict=True)):
        return _INFLECTED
    return _BEGUN if whole.startswith(begun) else _UNLIKE
