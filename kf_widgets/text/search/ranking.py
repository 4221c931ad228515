"""Ranking entries by how close they are to a sentence, of which they need not have every word.

BM25 over all of an entry's terms picks the likely ones. Those are then compared sentence by sentence, since one way of
asking that is much like the question says more than the same words scattered over several.
"""

from __future__ import annotations

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from itertools import chain, pairwise
from typing import Generic, NamedTuple, TypeVar

Id = TypeVar("Id")
Terms = Sequence[str]

# BM25's k1 and b.
_SATURATION, _LENGTH_MATTERS = 1.0, 0.6
_COMPARED = 20
# The shares of a score. They were chosen on the tuning questions in tests/asking/, where nearby values do as well.
_ALL_TERMS, _NEAREST_SENTENCE, _WORD_ORDER = 0.48, 0.42, 0.1
_HINT = 0.4


class Scored(NamedTuple, Generic[Id]):
    id: Id
    score: float
    """From 0 to about 1, whatever the sentence's length."""


class Ranking(Generic[Id]):
    def __init__(self, entries: Mapping[Id, Sequence[Terms]]) -> None:
        """Each entry is some sentences."""
        self._entries = entries
        self._counts: dict[str, dict[Id, int]] = defaultdict(dict)
        self._lengths: dict[Id, int] = {}
        for each, sentences in entries.items():
            counts = Counter(chain.from_iterable(sentences))
            self._lengths[each] = counts.total()
            for term, count in counts.items():
                self._counts[term][each] = count
        self._usual_length = sum(self._lengths.values()) / len(entries)
        self._weights = {term: self._weight(having.values()) for term, having in self._counts.items()}

    def uses_of(self, term: str, among: Container[Id] | None = None) -> int:
        return sum(count for each, count in self._counts.get(term, {}).items() if among is None or each in among)

    def _weight(self, counts: Collection[int]) -> float:
        """A term tells much if few entries have it, and if those keep using it, as "armor" does and "buddy" doesn't."""
        rarity = math.log(1 + (len(self._entries) - len(counts) + 0.5) / (len(counts) + 0.5))
        return math.sqrt(rarity * (sum(counts) + 1) / (len(counts) + 1))

    def having(self, terms: Terms) -> list[Id]:
        return [each for each in self._entries if terms and all(each in self._counts.get(x, ()) for x in terms)]

    def closest(
        self, terms: Terms, hints: Terms = (), among: Iterable[Id] | None = None, most: int = _COMPARED
    ) -> list[Scored[Id]]:
        """The best first, of the `most` likely ones or of all `among`.

        `hints` are terms that help an entry which has them, and aren't missed in one without.
        """
        if not terms:
            return []
        wanted = {term: self._weights.get(term, self._weight([1])) for term in terms}
        scores = self._bm25({term: self._weights.get(term, 0) * _HINT for term in hints} | wanted)

        def score(each: Id) -> float:
            return (
                _ALL_TERMS * scores[each] / sum(wanted.values())
                + _NEAREST_SENTENCE * max(self._cosine(wanted, sentence) for sentence in self._entries[each])
                + _WORD_ORDER * self._pairs_shared(each, terms)
            )

        likely = heapq.nlargest(most, scores, key=scores.__getitem__) if among is None else among
        return sorted((Scored(each, score(each)) for each in likely), key=lambda match: -match.score)

    def _bm25(self, wanted: Mapping[str, float]) -> dict[Id, float]:
        scores: dict[Id, float] = defaultdict(float)
        for term, weight in wanted.items():
            for each, count in self._counts.get(term, {}).items():
                length = 1 - _LENGTH_MATTERS + _LENGTH_MATTERS * self._lengths[each] / self._usual_length
                scores[each] += weight * count / (count + _SATURATION * length)
        return scores

    def _cosine(self, wanted: Mapping[str, float], sentence: Terms) -> float:
        terms = dict.fromkeys(sentence)
        shared = sum(weight for term, weight in wanted.items() if term in terms)
        return shared and shared / math.sqrt(sum(wanted.values()) * sum(map(self._weights.__getitem__, terms)))

    def _pairs_shared(self, each: Id, terms: Terms) -> float:
        if len(terms) == 1:
            return terms in self._entries[each]
        pairs = set(pairwise(terms))
        return len(pairs.intersection(chain.from_iterable(map(pairwise, self._entries[each])))) / len(pairs)
