"""A sentence as terms, which are the same however it is inflected, and as far as may be in every language."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from kf_widgets.text.search.words import fillers, meaning_of, meaning_of_pair, stems

# The beginning of a long word says enough, and is the same in "prevents" and "prevention".
_LETTERS_KEPT = 6
# It keeps a meaning apart from a word that happens to be spelt like its name.
_MEANING = "="
NEGATION = f"{_MEANING}no"


@lru_cache(maxsize=30_000)
def root_of(word: str, language: str) -> str:
    return min(stems(word, language), key=lambda stem: (len(stem), stem))[:_LETTERS_KEPT]


@lru_cache(maxsize=30_000)
def term_of(word: str, language: str) -> str:
    """Its meaning if it has one in the game, and else its root. A filler gives ""."""
    if meaning := meaning_of(word, language):
        return _MEANING + meaning
    return "" if word in fillers(language) else root_of(word, language)


def terms_of(words: Sequence[str], language: str) -> list[str]:
    terms, taken = [], False
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if taken:
            taken = False
        elif meaning := meaning_of_pair(word, following, language):
            terms.append(_MEANING + meaning)
            taken = True
        elif term := term_of(word, language):
            terms.append(term)
    return terms
