"""A typed question, taken apart: its language, the cards that it names, its other words, and what kind it is."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import pairwise, product

from kf_widgets.asking.lexicon import lexicon_for
from kf_widgets.asking.mentions import Mention, mentions_in
from kf_widgets.cards.library import LIBRARY
from kf_widgets.game.reference import CARDS
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, lookup
from kf_widgets.text.names import spellings_of
from kf_widgets.text.search.terms import term_of, terms_of
from kf_widgets.text.search.words import fillers, stems, words_of


def listed_words(kind: str, language: str) -> list[str]:
    return (lookup(f"search.asks.{kind}", language) or "").split()


@cache
def _cues(kind: str, language: str) -> frozenset[str]:
    return frozenset(term_of(word, language) or word for word in listed_words(kind, language))


@cache
def _later_terms() -> frozenset[tuple[str, ...]]:
    names = ((name.split("_"), x) for x in LANGUAGES for name in listed_words("later", x))
    return frozenset(form for words, x in names for form in product(*(stems(word, x) for word in words)))


def later_term_in(words: Sequence[str], language: str) -> str | None:
    """The first word, or pair of words, for what only later sets have."""
    for typed in (*pairwise(words), *zip(words)):
        if not _later_terms().isdisjoint(product(*(stems(word, language) for word in typed))):
            return " ".join(typed)
    return None


def title_terms(card: str) -> list[str]:
    """Those of its English title, which stand for the card in every language."""
    return terms_of(words_of(spellings_of(card, FALLBACK)[0]), FALLBACK)


class TypedQuestion:
    def __init__(self, text: str) -> None:
        self._typed = words_of(text)
        self._known = lexicon_for(self._typed)
        self.language = self._known.language
        self._mentions = mentions_in(self._typed, self._known)
        named = [card for mention in self._mentions for card in mention.cards]
        self.cards = tuple(dict.fromkeys(card for card in named if card in LIBRARY))
        self.uncovered_cards = [card for card in named if card not in LIBRARY]
        self.names_cards_in_full = bool(self.cards) and all(mention.is_whole for mention in self._mentions)

    @cached_property
    def _typed_stretches(self) -> list[list[str]]:
        """The words before, between and after the cards."""
        ends = [0, *(at for mention in self._mentions for at in (mention.start, mention.end)), len(self._typed)]
        return [self._typed[start:end] for start, end in zip(ends[::2], ends[1::2], strict=True)]

    @cached_property
    def stretches(self) -> list[list[str]]:
        """The same, with their typos corrected."""
        return [[word for typed in words for word in self._known.corrected(typed)] for words in self._typed_stretches]

    @property
    def gist(self) -> str:
        """Without its fillers and typos: "what is a flnak" gives "flank"."""
        words = (word for stretch in self.stretches for word in stretch if word not in fillers(self.language))
        return "" if self._mentions else " ".join(words)

    @cached_property
    def other_terms(self) -> list[str]:
        """All but the cards."""
        return [term for stretch in self.stretches for term in terms_of(stretch, self.language)]

    @property
    def terms(self) -> list[str]:
        terms = terms_of(self.stretches[0], self.language)
        for mention, stretch in zip(self._mentions, self.stretches[1:], strict=True):
            terms += [*self._terms_for(mention), *terms_of(stretch, self.language)]
        return terms

    def _terms_for(self, mention: Mention) -> list[str]:
        if mention.cards[0] not in CARDS:
            return []
        if mention.is_whole and len(mention.cards) == 1:
            return title_terms(mention.cards[0])
        return terms_of(self._typed[mention.start : mention.end], self.language)

    def has(self, kind: str, words: Sequence[str]) -> bool:
        return any((term_of(word, self.language) or word) in _cues(kind, self.language) for word in words)

    def terms_beyond(self, *kinds: str) -> list[str]:
        """Its terms that are no cues for these kinds of question."""
        cues = {cue for kind in kinds for cue in _cues(kind, self.language)}
        return [term for term in self.other_terms if term not in cues]

    @property
    def one_card_each(self) -> list[str]:
        """What stands between the `stretches`: a card's id, or "" where that is unsure or the card isn't covered."""
        return [x.cards[0] if len(x.cards) == 1 and x.cards[0] in LIBRARY else "" for x in self._mentions]

    @property
    def asks_only_for_its_cards(self) -> bool:
        """As "what does Troll do" or "how much armor has Bulwark" does."""
        kinds = ["about_a_card", "against"] if self._mentions[1:] else ["about_a_card"]
        return bool(self._mentions) and not self.terms_beyond(*kinds)

    @property
    def describes_a_card(self) -> bool:
        """As "the artifact that makes keys cost more" or "which card steals 3" does."""
        pairs = [([word], [following]) for word, following in pairwise(self.stretches[0])]
        return not self._mentions and any(
            (self.has("a_card", word) and self.has("that", following))
            or (self.has("which", word) and self.has("a_card", following))
            for word, following in pairs
        )

    @property
    def later_term(self) -> str | None:
        """One that is no part of a card's title."""
        return next(filter(None, (later_term_in(words, self.language) for words in self._typed_stretches)), None)
