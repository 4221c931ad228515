"""The cards that a question names: by a title in any language, inflected or mistyped, or by its telling part."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from kf_widgets.asking.lexicon import Lexicon
from kf_widgets.cards.house_rules import DECLARED
from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import ALL_SETS
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES
from kf_widgets.text.names import spellings_of
from kf_widgets.text.search.words import are_forms_of_one, fillers, mistyped, stems, words_of

_MOST_WORDS = 6
# Fewer letters of a title, as in "imp", fit too many cards and too many other things.
_SHORTEST_PART, _SHORTEST_WITH_TYPO = 5, 7
_LONGEST_SLIP = 2
_MOST_CARDS_OF_A_PART = 4


class Mention(NamedTuple):
    """The question's words from `start` up to `end`."""

    start: int
    end: int
    cards: tuple[str, ...]
    """One id, unless a part such as "horseman" fits several."""
    is_whole: bool


class _Title(NamedTuple):
    card: str
    language: str
    words: tuple[str, ...]
    """Without its fillers."""


def _is_filler(word: str) -> bool:
    return any(word in fillers(language) for language in LANGUAGES)


class _Titles:
    def __init__(self) -> None:
        self._by_letters: dict[str, str] = {}
        self._by_word: dict[str, list[_Title]] = defaultdict(list)
        self._words_by_stem: dict[str, set[str]] = defaultdict(set)
        for card, language in product(LIBRARY, LANGUAGES):
            for words in map(words_of, spellings_of(card, language)):
                self._by_letters.setdefault("".join(words), card)
                title = _Title(card, language, tuple(word for word in words if not _is_filler(word)))
                for word in title.words:
                    self._by_word[word].append(title)
                    for stem in stems(word, language):
                        self._words_by_stem[stem].add(word)

    def spelt_out(self, words: Sequence[str], known: Lexicon) -> Iterator[Mention]:
        """Wherever the spaces fall, as in "badpenny" or "time traveler"."""
        for start, end in _spans(words):
            typed = words[start:end]
            letters = ["".join(typed)]
            if letters[0] not in self._by_letters and len(typed) <= 2 and not all(map(known.knows, typed)):
                # A word as short as "vs" would pass for a slip at the end of the title before it.
                may_be_typo = len(letters[0]) >= _SHORTEST_WITH_TYPO and min(map(len, typed)) > _LONGEST_SLIP
                letters = mistyped(letters[0], self._by_letters) if may_be_typo else []
            for each in letters[:1]:
                if each in self._by_letters and not (len(typed) == 1 < len(words) and known.is_of_the_rules(each)):
                    yield Mention(start, end, (self._by_letters[each],), True)

    def word_by_word(self, words: Sequence[str], known: Lexicon) -> Iterator[Mention]:
        places = [at for at, word in enumerate(words) if not _is_filler(word)]
        could_be = [self._could_be(words[at], known) for at in places]
        found: dict[tuple[int, int, bool], dict[str, None]] = defaultdict(dict)
        for first, choices in enumerate(could_be):
            for title, begins in ((x, x.words.index(word)) for word in sorted(choices) for x in self._by_word[word]):
                run = _fitting(title.words[begins:], could_be[first:])
                if _names(title, [words[at] for at in places[first : first + run]], known):
                    found[places[first], places[first + run - 1] + 1, run == len(title.words)][title.card] = None
        for (start, end, is_whole), cards in found.items():
            if len(cards) <= _MOST_CARDS_OF_A_PART:
                yield Mention(start, end, tuple(cards), is_whole)

    def _could_be(self, typed: str, known: Lexicon) -> set[str]:
        """Which words of titles. The question's language inflects those of any other too."""
        forms = {word for stem in stems(typed, known.language) for word in self._words_by_stem.get(stem, ())}
        return forms if forms or known.is_ordinary(typed) else set(mistyped(typed, self._by_word))


def _names(title: _Title, typed: Sequence[str], known: Lexicon) -> bool:
    """Whether these words, which fit the title or a part of it, are enough to mean its card."""
    if len(typed) == len(title.words) > 1:
        return True
    if title.language not in (known.language, FALLBACK):
        return False
    if len(typed) > 1:
        return not all(map(known.is_ordinary, typed))
    is_a_form = any(are_forms_of_one(typed[0], word, known.language) for word in title.words)
    if len(title.words) == 1:
        return not known.is_of_the_rules(typed[0]) and (is_a_form or not known.knows(typed[0]))
    if title.language != FALLBACK:
        # A translated title is made of everyday words, so one of them names it only if it is never used otherwise.
        return is_a_form and len(typed[0]) >= _SHORTEST_PART and not known.knows(typed[0])
    return len(typed[0]) >= (_SHORTEST_PART if is_a_form else _SHORTEST_WITH_TYPO) and not known.is_ordinary(typed[0])


_titles = cache(_Titles)


def _spans(words: Sequence[str]) -> Iterator[tuple[int, int]]:
    return (
        (start, end)
        for start in range(len(words))
        for end in range(start + 1, min(start + _MOST_WORDS, len(words)) + 1)
    )


def _fitting(title: Sequence[str], could_be: Sequence[set[str]]) -> int:
    """How many of its words follow each other here."""
    pairs = [*zip(title, could_be, strict=False)]
    return next((count for count, (word, choices) in enumerate(pairs) if word not in choices), len(pairs))


def _apart(mentions: Sequence[Mention]) -> list[Mention]:
    """Of those that share a word, the longest, and among equals a whole title, and then the first."""
    kept: list[Mention] = []
    for each in sorted(mentions, key=lambda mention: (mention.start - mention.end, not mention.is_whole)):
        if all(each.end <= other.start or other.end <= each.start for other in kept):
            kept.append(each)
    return sorted(kept)


@cache
def _uncovered_titles() -> Mapping[str, str]:
    rows = [pair for each in ALL_SETS.values() for pair in each.facts.items() if pair[0] not in LIBRARY]
    return {"".join(words_of(row[f"title_{FALLBACK}"])): card for card, row in reversed(rows)}


def _uncovered(words: Sequence[str], known: Lexicon) -> Iterator[Mention]:
    """Only by the very title, which must not be a thing that players say anyway."""
    for start, end in _spans(words):
        card = _uncovered_titles().get("".join(words[start:end]))
        if card and not all(map(known.knows if end - start == 1 else known.is_ordinary, words[start:end])):
            yield Mention(start, end, (card,), True)


def _declared(words: Sequence[str], known: Lexicon) -> Iterator[Mention]:
    """House-rule cards, each only by its whole title."""
    for card in DECLARED.values():
        title = words_of(card.title or "")
        if not (len(title) == 1 < len(words) and known.is_of_the_rules(title[0])):
            starts = (at for at in range(len(words)) if title and [*words[at : at + len(title)]] == title)
            yield from (Mention(at, at + len(title), (card.id,), True) for at in starts)


def mentions_in(words: Sequence[str], known: Lexicon) -> list[Mention]:
    """In the question's order. Cards of the sets that are not covered are among them."""
    finders = (_declared, _titles().spelt_out, _titles().word_by_word, _uncovered)
    return _apart([mention for find in finders for mention in find(words, known)])
