"""The words that show what kind of question it is. They are listed under [asks] in search.toml."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from kf_widgets.text.catalogue import lookup
from kf_widgets.text.search.terms import term_of


def listed_words(kind: str, language: str) -> list[str]:
    return (lookup(f"search.asks.{kind}", language) or "").split()


@cache
def cues(kind: str, language: str) -> frozenset[str]:
    """As terms."""
    return frozenset(term_of(word, language) or word for word in listed_words(kind, language))


def has_cue(kind: str, words: Iterable[str], language: str) -> bool:
    return any((term_of(word, language) or word) in cues(kind, language) for word in words)
