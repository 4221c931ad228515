"""Finding the entries that have all the words of a search.

Case, accents and punctuation don't count, "amber" is "Æmber", and a word may be inflected or unfinished. It never
matches the middle of another word. A word that no entry has is taken for slang, or else for a typo.

>>> taunt, keys = Searchable("taunt", "pl", ["Prowokacja"]), Searchable("keys", "en", [], "It counts toward a key.")
>>> index = SearchIndex([taunt, keys])
>>> list(index.find("prowokację")), list(index.find("ward"))
(['taunt'], [])
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.search.words import are_forms_of_one, is_filler, meaning_of, mistyped, words_of

LONGEST_SEARCH = 300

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


class SearchIndex:
    def __init__(self, entries: Iterable[Searchable], slang: bool = True) -> None:
        """Slang has no place among titles, which mean nothing but themselves."""
        self._slang = slang
        self._places: dict[str, int] = {}
        # A search fits only what begins with its own letter, so these two are kept by their first letters.
        self._names: dict[str, list[tuple[str, str, list[str]]]] = defaultdict(list)
        # For each word of each language: the ids that have it, and whether in a name.
        self._words: dict[str, dict[tuple[str, str], dict[str, bool]]] = defaultdict(lambda: defaultdict(dict))
        # Many entries share a name, as cards do a house.
        words_in_name = cache(words_of)
        for entry in entries:
            self._places.setdefault(entry.id, len(self._places))
            for word in words_of(entry.text):
                self._words[word[0]][entry.language, word].setdefault(entry.id, False)
            for name in filter(None, map(words_in_name, entry.names)):
                self._names[name[0][0]].append((entry.id, entry.language, name))
                for word in name:
                    self._words[word[0]][entry.language, word][entry.id] = True

    def find(self, text: str, guessing: bool = True) -> dict[str, Rank]:
        """The ids found, the best first, each with its rank. Equals keep their order, and no words find all."""
        typed = words_of(text[:LONGEST_SEARCH])
        if not typed:
            return dict.fromkeys(self._places, EXACT)
        fits = [self._fits(word, guessing) for word in [x for x in typed if not is_filler(x)] or typed]
        likeness = dict.fromkeys(set(fits[0]).intersection(*fits), _UNLIKE)
        for each, language, name in self._names[typed[0][0]]:
            if (named := _likeness(typed, language, name)) < likeness.get(each, _UNLIKE):
                likeness[each] = named
        ranks = {each: (named, sum(fit.get(each, _IN_NAME) for fit in fits)) for each, named in likeness.items()}
        return dict(sorted(ranks.items(), key=lambda pair: (pair[1], self._places[pair[0]])))

    def _fits(self, typed: str, guessing: bool) -> dict[str, int]:
        """The ids that have this word, and how well it fits each."""
        fits: dict[str, int] = {}
        hits = [*self._hits(typed)]
        if guessing and not hits:
            hits = [hit for word in self._meant(typed) for hit in self._hits(word)]
        for each, fit in hits:
            fits[each] = min(fit, fits.get(each, fit))
        return fits

    def _meant(self, typed: str) -> list[str]:
        """The entries' words that one of the player's own may stand for."""
        meanings = {meaning_of(typed, language) for language in LANGUAGES} - {None}
        if not (meanings and self._slang):
            return mistyped(typed, (word for _, word in self._words[typed[0]]))
        words = (pair for alike in self._words.values() for pair in alike)
        return [word for language, word in words if meaning_of(word, language) in meanings]

    def _hits(self, typed: str) -> Iterator[tuple[str, int]]:
        for (language, word), ids in self._words[typed[0]].items():
            if are_forms_of_one(typed, word, language):
                yield from ((each, _IN_NAME if in_name else _IN_TEXT) for each, in_name in ids.items())
            elif word.startswith(typed):
                yield from ((each, _BEGINS_IN_NAME) for each, in_name in ids.items() if in_name)
                yield from ((each, _BEGINS_IN_TEXT) for each in ids if len(typed) >= _SHORTEST_IN_TEXT)


def _likeness(typed: list[str], language: str, name: list[str]) -> int:
    """How like a whole name the search is. Spaces don't count, so that "badpenny" finds Bad Penny."""
    whole, begun = "".join(name), "".join(typed)
    if whole == begun:
        return _SAME
    if len(typed) == len(name) and all(are_forms_of_one(*pair, language) for pair in zip(typed, name, strict=True)):
        return _INFLECTED
    return _BEGUN if whole.startswith(begun) else _UNLIKE
