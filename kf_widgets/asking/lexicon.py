"""The words that players ask in, as the rules and the stored questions show them. They tell a language and a typo."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from kf_widgets.asking.entries import UNANSWERED, cards_of, rules_and_rulings, ways_of_asking, wording
from kf_widgets.text.catalogue import LANGUAGES, lookup, section
from kf_widgets.text.language import settings
from kf_widgets.text.names import spellings_of
from kf_widgets.text.search.terms import root_of
from kf_widgets.text.search.words import fillers, meaning_of, mistyped, stems, words_of

# A famous card's name turns up in the questions for a few rules that are not about it.
_USES_OF_AN_ORDINARY_WORD = 3
_NAMES_OF_GROUPS = ("words.house.", "words.set.", "words.trait.")
_CAPITALISED = re.compile(r"\b[^\W\d_a-ząćęłńóśźż]\w*")


class Lexicon:
    """Of one language."""

    def __init__(self, language: str) -> None:
        self.language = language
        # In how many entries each word is used, other than as a part of the title of the entry's own card.
        self._uses: Counter[str] = Counter()
        self._of_the_rules = set(fillers(language))
        self._everyday = set((lookup("search.titles.everyday", language) or "").split())
        names = (text for key, text in section("words", language).items() if key.startswith(_NAMES_OF_GROUPS))
        self._everyday.update(words_of(" ".join(names)))
        ways = ways_of_asking(language)
        for entry in rules_and_rulings():
            own = " ".join(wording(entry, language))
            titles = " ".join(title for card in cards_of(entry) for x in LANGUAGES for title in spellings_of(card, x))
            words = set(words_of(" ".join([own, *ways.get(entry.id, ())])))
            in_titles = {stem for word in words_of(titles) for stem in stems(word, language)}
            self._uses.update(word for word in words if not in_titles or in_titles.isdisjoint(stems(word, language)))
            self._of_the_rules.update(words_of(_CAPITALISED.sub("", own)))
        self._uses.update(words_of(" ".join(ways.get(UNANSWERED, ()))))
        self._roots = {root_of(word, language) for word in self._uses}
        self._stem_uses: Counter[str] = Counter()
        for word, uses in self._uses.items():
            for stem in stems(word, language):
                self._stem_uses[stem] += uses

    def has(self, word: str) -> bool:
        return word in self._uses

    def is_of_the_rules(self, word: str) -> bool:
        """So alone it names no card, even if it is a whole title."""
        return word in self._of_the_rules or meaning_of(word, self.language) is not None

    def is_ordinary(self, word: str) -> bool:
        """In some form, it has a use of its own, so alone it doesn't name a card that has it in a longer title."""
        return self.is_of_the_rules(word) or self._is_much_used(word)

    def _is_much_used(self, word: str) -> bool:
        return any(self._stem_uses[x] >= _USES_OF_AN_ORDINARY_WORD for x in stems(word, self.language))

    def is_everyday(self, word: str) -> bool:
        """People say it without meaning a card, whether of the game or of anything else."""
        is_listed = not self._everyday.isdisjoint(stems(word, self.language))
        return is_listed or word in self._of_the_rules or self._is_much_used(word)

    def knows(self, word: str) -> bool:
        """In this form or another."""
        return self.is_ordinary(word) or root_of(word, self.language) in self._roots

    def corrected(self, word: str) -> list[str]:
        """The known word that was most likely meant, or two that were run together, or else the word itself."""
        if self.knows(word):
            return [word]
        if meant := mistyped(word, self._uses):
            return [max(meant, key=lambda each: (self._uses[each], each))]
        halves = ([word[:cut], word[cut:]] for cut in range(3, len(word) - 2))
        return next(
            (pair for pair in halves if all(meaning_of(x, self.language) and self.has(x) for x in pair)), [word]
        )


lexicon = cache(Lexicon)


def lexicon_for(words: Sequence[str]) -> Lexicon:
    """That of the language which has the most of these words, whichever language the pages are in."""
    return max(map(lexicon, LANGUAGES), key=lambda x: (sum(map(x.has, words)), x.language == settings.language))
