"""A typed question, taken apart: its language, the cards that it names, its other words, and what kind it is."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from kf_widgets.asking.cues import cues, has_cue
from kf_widgets.asking.lexicon import lexicon_for
from kf_widgets.asking.mentions import Mentions
from kf_widgets.asking.titles import Mention
from kf_widgets.game.reference import CARDS
from kf_widgets.text.catalogue import FALLBACK
from kf_widgets.text.names import spellings_of
from kf_widgets.text.search.terms import term_of, terms_of
from kf_widgets.text.search.words import fillers, words_of


def title_terms(card: str) -> list[str]:
    """Those of its English title, which stand for the card in every language."""
    return terms_of(words_of(spellings_of(card, FALLBACK)[0]), FALLBACK)


class TypedQuestion:
    def __init__(self, text: str) -> None:
        self._typed = words_of(text)
        self._known = lexicon_for(self._typed)
        self.language = self._known.language
        mentions = Mentions(text, self._known)
        self._mentions, self.namesakes = mentions.meant, mentions.namesakes
        self.cards = tuple(dict.fromkeys(card for mention in self._mentions for card in mention.cards))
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
            return [*terms_of(mention.kind, self.language), *title_terms(mention.cards[0])]
        return terms_of(self._typed[mention.start : mention.end], self.language)

    def has(self, kind: str, words: Sequence[str]) -> bool:
        return has_cue(kind, words, self.language)

    def terms_beyond(self, *kinds: str) -> list[str]:
        """Its terms that are no cues for these kinds of question."""
        listed = {cue for kind in kinds for cue in cues(kind, self.language)}
        return [term for term in self.other_terms if term not in listed]

    @property
    def one_card_each(self) -> list[str]:
        """What stands between the `stretches`: a card's id, or "" where that is unsure."""
        return [x.cards[0] if len(x.cards) == 1 else "" for x in self._mentions]

    @property
    def asks_only_for_its_cards(self) -> bool:
        """As "what does Troll do" or "how much armor has Bulwark" does."""
        kinds = ["about_a_card", "against"] if self._mentions[1:] else ["about_a_card"]
        return bool(self._mentions) and not self.terms_beyond(*kinds)

    @property
    def described_kind(self) -> str | None:
        """The term for what it asks for, as in "the artifact that makes keys cost more" or "which card steals 3"."""
        for word, following in pairwise([] if self._mentions else self.stretches[0]):
            if self.has("a_card", [word]) and self.has("that", [following]):
                return term_of(word, self.language)
            if self.has("which", [word]) and self.has("a_card", [following]):
                return term_of(following, self.language)
        return None
