"""Where a question may name a card: by a title in any language, inflected or mistyped, or by its telling part.

The titles come from the printed facts, so no set's declarations are imported.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from kf_widgets.asking.lexicon import Lexicon, lexicon
from kf_widgets.cards.sets import EVIL_TWIN, card_ids, is_later
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES
from kf_widgets.text.names import spellings_of
from kf_widgets.text.search.words import are_forms_of_one, is_filler, mistyped, stems, words_of

_MOST_WORDS = 7
# Fewer letters of a title, as in "imp", fit too many cards and too many other things.
_SHORTEST_PART, _SHORTEST_NAME, _SHORTEST_WITH_TYPO = 5, 4, 7
_LONGEST_SLIP = 2
_MOST_CARDS_OF_A_PART = 4


class Mention(NamedTuple):
    """The question's words from `start` up to `end`."""

    start: int
    end: int
    cards: tuple[str, ...]
    """One id, unless a part such as "horseman" fits several."""
    is_whole: bool
    title: tuple[str, ...] = ()
    """The words of the title, or of its part, that were matched."""
    kind: tuple[str, ...] = ()
    """Those of its words that say what the card is, as in "Grunt token"."""


class _Title(NamedTuple):
    card: str
    language: str
    words: tuple[str, ...]
    """Without its fillers."""
    in_full: tuple[str, ...]


class _Titles:
    """An evil twin's is left to its sibling, and one that two other cards share is the older card's."""

    def __init__(self) -> None:
        self._by_letters: dict[str, _Title] = {}
        self._by_word: dict[str, list[_Title]] = defaultdict(list)
        self._words_by_stem: dict[str, set[str]] = defaultdict(set)
        self._of_first_sets: set[str] = set()
        for card, language in product((each for each in card_ids() if not each.endswith(EVIL_TWIN)), LANGUAGES):
            for words in map(words_of, spellings_of(card, language)):
                title = _Title(card, language, tuple(word for word in words if not is_filler(word)), tuple(words))
                self._by_letters.setdefault("".join(words), title)
                self._of_first_sets.update(() if is_later(card) else title.words)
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
            for title in filter(None, map(self._by_letters.get, letters[:1])):
                is_a_term = len(typed) == 1 < len(words) and known.is_of_the_rules("".join(title.in_full))
                if is_later(title.card) or not is_a_term:
                    yield Mention(start, end, (title.card,), True, title.in_full)

    def word_by_word(self, words: Sequence[str], known: Lexicon) -> Iterator[Mention]:
        places = [at for at, word in enumerate(words) if not is_filler(word)]
        could_be = [self._could_be(words[at], known) for at in places]
        found: dict[tuple[int, int, bool], list[tuple[str, tuple[str, ...]]]] = defaultdict(list)
        for first, choices in enumerate(could_be):
            for title, begins in ((x, x.words.index(word)) for word in sorted(choices) for x in self._by_word[word]):
                run = _fitting(title.words[begins:], could_be[first:])
                typed, is_whole = [words[at] for at in places[first : first + run]], run == len(title.words)
                matched = title.in_full if is_whole else title.words[begins : begins + run]
                if is_whole or not is_later(title.card):
                    is_enough = _names(title, typed, known)
                else:
                    is_enough = not self._of_first_sets.issuperset(matched) and _has_a_name(
                        matched, title, typed, known
                    )
                if is_enough:
                    found[places[first], places[first + run - 1] + 1, is_whole].append((title.card, matched))
        for (start, end, is_whole), fitting in found.items():
            if len(cards := _likeliest(fitting, tuple(words[start:end]))) <= _MOST_CARDS_OF_A_PART:
                yield Mention(start, end, tuple(cards), is_whole, next(iter(cards.values())))

    def _could_be(self, typed: str, known: Lexicon) -> set[str]:
        """Which words of titles. The question's language inflects those of any other too."""
        forms = {word for stem in stems(typed, known.language) for word in self._words_by_stem.get(stem, ())}
        return forms if forms or known.is_ordinary(typed) else set(mistyped(typed, self._by_word))


def _likeliest(fitting: Sequence[tuple[str, tuple[str, ...]]], typed: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    """Those of the first sets, or else those with the very words: "Kirby" is not Kirby's Blaster."""
    first = [pair for pair in fitting if not is_later(pair[0])]
    return dict(first or [pair for pair in fitting if pair[1] == typed] or fitting)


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
        is_free = is_later(title.card) or not known.is_of_the_rules(typed[0])
        return is_free and (is_a_form or not known.knows(typed[0]))
    if title.language != FALLBACK:
        # A translated title is made of everyday words, so one of them names it only if it is never used otherwise.
        return is_a_form and len(typed[0]) >= _SHORTEST_PART and not known.knows(typed[0])
    return len(typed[0]) >= (_SHORTEST_PART if is_a_form else _SHORTEST_WITH_TYPO) and not known.is_ordinary(typed[0])


def _has_a_name(part: Sequence[str], title: _Title, typed: Sequence[str], known: Lexicon) -> bool:
    """Nearly every word is in some later title, so a part of one must have a name, such as Ingram."""
    everyday = [
        known.is_everyday(x) or lexicon(title.language).is_everyday(y) for x, y in zip(typed, part, strict=True)
    ]
    if len(typed) > 1:
        return not all(everyday)
    is_a_form = typed[0] == part[0] or (len(part[0]) >= _SHORTEST_PART and typed[0].startswith(part[0]))
    return title.language == FALLBACK and len(part[0]) >= _SHORTEST_NAME and is_a_form and not everyday[0]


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


_titles = cache(_Titles)


def possible_mentions(words: Sequence[str], known: Lexicon) -> list[Mention]:
    """They may overlap."""
    return [*_titles().spelt_out(words, known), *_titles().word_by_word(words, known)]
