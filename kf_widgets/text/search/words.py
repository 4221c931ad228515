"""When two typed words are one: by their forms, by what they mean, or but for a typo. The grammar is in search.toml."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache

from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, lookup, section
from kf_widgets.text.folding import fold

_BETWEEN_WORDS = re.compile(r"[\s/,;:?()\u2010-\u2015-]+")
_REMEMBERED = 30_000
_SHORTEST_STEM = 3
_MOST_SYLLABLES = 4
# A shorter word is one letter away from too many others.
_SHORTEST_WITH_TYPO = 4
_SHORTEST_WITH_TWO_TYPOS, _LIKENESS_WITH_TWO_TYPOS = 8, 0.82


@lru_cache(maxsize=_REMEMBERED)
def _folded(word: str) -> str:
    return re.sub("^amber", "aember", fold(word))


def words_of(text: str) -> list[str]:
    """The words of a text, folded."""
    return [*filter(None, map(_folded, _BETWEEN_WORDS.split(text)))]


@cache
def fillers(language: str) -> frozenset[str]:
    return frozenset((lookup("search.fillers", language) or "").split())


@lru_cache(maxsize=_REMEMBERED)
def is_filler(word: str) -> bool:
    """In any language."""
    return any(word in fillers(language) for language in LANGUAGES)


@cache
def _endings(language: str) -> Mapping[str, list[str]]:
    """For each ending, what may take its place."""
    endings: dict[str, list[str]] = {}
    for ending, _, instead in (each.partition(">") for each in (lookup("search.endings", language) or "").split()):
        endings.setdefault(ending, []).append(instead)
    return endings


@lru_cache(maxsize=_REMEMBERED)
def stems(word: str, language: str) -> frozenset[str]:
    """All that the word may be a form of."""
    found, endings = {word}, _endings(language)
    for cut in range(1, len(word)):
        for instead in endings.get(word[cut:], ()):
            if len(stem := word[:cut] + instead) >= _SHORTEST_STEM:
                # "Stunned" doubles the last letter of "stun".
                found |= {stem, stem[:-1] if stem[-1] == stem[-2] else stem}
    return frozenset(found)


def are_forms_of_one(word: str, other: str, language: str) -> bool:
    return not stems(word, language).isdisjoint(stems(other, language))


@cache
def _meanings(language: str) -> Mapping[str, str]:
    """By a word, a word's beginning with a star, or a pair of words."""
    meanings = {}
    for key, listed in section("search", language).items():
        for name in listed.split(", ") if key.startswith("search.means.") else ():
            meanings[name] = key.removeprefix("search.means.")
    # "Capture" must be known in "captured" too.
    return {name[:-1]: meaning for name, meaning in meanings.items() if name[-1] in "aeo" and name[3:]} | meanings


@cache
def _tail(language: str) -> re.Pattern[str]:
    """What a star may stand for: a few syllables of the kind that endings are made of."""
    consonants = "|".join((lookup("search.in_endings", language) or "").split())
    return re.compile(rf"(?:(?:{consonants})?[aeiouy]{{1,2}}){{0,{_MOST_SYLLABLES}}}(?:{consonants})?")


@lru_cache(maxsize=_REMEMBERED)
def meaning_of(word: str, language: str) -> str | None:
    """The game's idea that a word stands for, by a name that is the same in every language."""
    meanings = _meanings(language)
    beginnings = (f"{word[:length]}*" for length in range(len(word), 2, -1) if _tail(language).fullmatch(word[length:]))
    names = (*sorted(stems(word, language), key=lambda stem: (-len(stem), stem)), *beginnings)
    own = next((meanings[name] for name in names if name in meanings), None)
    # Players of every language use the English terms.
    return own or (None if language == FALLBACK or word in fillers(language) else meaning_of(word, FALLBACK))


def meaning_of_pair(word: str, following: str, language: str) -> str | None:
    return _meanings(language).get(f"{word} {following}")


def _is_one_slip_from(typed: str, word: str) -> bool:
    same = next((at for at, letter in enumerate(typed) if letter != word[at : at + 1]), len(typed))
    typed, word = typed[same:], word[same:]
    return typed[1:] in (word, word[1:]) or typed == word[1:] or typed == word[1::-1] + word[2:]


def mistyped(typed: str, known: Iterable[str]) -> list[str]:
    """The known words that may have been meant: a letter is wrong, missing, extra or misplaced, but not the first."""
    if len(typed) < _SHORTEST_WITH_TYPO:
        return []
    alike = [word for word in known if word[0] == typed[0] and abs(len(word) - len(typed)) <= 2]
    if len(typed) == _SHORTEST_WITH_TYPO:
        alike = [word for word in alike if len(word) > len(typed) or sorted(word) == sorted(typed)]
    meant = [word for word in alike if _is_one_slip_from(typed, word)]
    if meant or len(typed) < _SHORTEST_WITH_TWO_TYPOS:
        return meant
    return get_close_matches(typed, alike, n=1, cutoff=_LIKENESS_WITH_TWO_TYPOS)
