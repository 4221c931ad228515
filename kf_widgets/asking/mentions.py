"""The cards that a question names.

Many later titles are things that players say anyway, such as Control or Trade Blows. Such a title names its card only
where the question shows that a card is meant.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from kf_widgets.asking.cues import has_cue
from kf_widgets.asking.kinds import evil_twin_of, kind_of
from kf_widgets.asking.lexicon import Lexicon
from kf_widgets.asking.titles import Mention, possible_mentions
from kf_widgets.cards.house_rules import DECLARED
from kf_widgets.cards.sets import is_later
from kf_widgets.text.catalogue import LANGUAGES, lookup
from kf_widgets.text.search.words import are_forms_of_one, is_filler, words_of

_MOST_WORDS_OF_A_KIND = 4
_LONGEST_GAP = 3
# Fewer letters that are only like a title, or only a part of one, may well be some other word.
_SURE_WITH_TYPO, _SURE_AS_PART = 8, 5
_WITHIN_A_SENTENCE = re.compile(r"[^\s.?!]\s+\W*(?=(\w+))")


class Mentions:
    def __init__(self, text: str, known: Lexicon) -> None:
        self._words, self._known = words_of(text), known
        self._capitalised = _capitalised(text)
        self._possible = [self._with_its_kind(each) for each in possible_mentions(self._words, known)]
        self.meant = _apart([*self._house_rule_cards(), *filter(self._is_meant, self._possible)])
        """In the question's order."""
        alone = (each.cards[0] for each in self._possible if each.is_whole and self._stands_alone(each))
        self.namesakes = [] if self.meant else [*dict.fromkeys(alone)]
        """The cards whose title is the very term that is asked about, as in "what does exile mean"."""

    def _house_rule_cards(self) -> Iterator[Mention]:
        """Each only by its whole title."""
        words = self._words
        for card in DECLARED.values():
            title = words_of(card.title or "")
            if not (len(title) == 1 < len(words) and self._known.is_of_the_rules(title[0])):
                starts = (at for at in range(len(words)) if title and words[at : at + len(title)] == title)
                yield from (Mention(at, at + len(title), (card.id,), True) for at in starts)

    def _with_its_kind(self, mention: Mention) -> Mention:
        """As in "Grunt token". "Evil twin Kaupe" makes it another card."""
        cards = tuple(filter(None, map(evil_twin_of, mention.cards))) or mention.cards
        if not (kind := kind_of(cards[0])):
            return mention
        pattern = "|".join(lookup(f"search.kinds.{kind}", language) or "" for language in LANGUAGES)
        for length in range(_MOST_WORDS_OF_A_KIND, 0, -1):
            for start, end in ((max(0, mention.start - length), mention.end), (mention.start, mention.end + length)):
                said = (*self._words[start : mention.start], *self._words[mention.end : end])
                if len(said) == length and re.fullmatch(pattern, " ".join(said)):
                    return mention._replace(start=start, end=end, cards=cards, kind=said)
        return mention

    def _is_meant(self, mention: Mention) -> bool:
        if mention.kind or not is_later(mention.cards[0]):
            return True
        typed = self._words[mention.start : mention.end]
        if tuple(typed) != mention.title and self._may_be_an_older_card(mention):
            return False
        is_a_term = self._is_a_term(mention, typed)
        if not (is_a_term or self._is_doubtful(mention, typed)):
            return True
        if tuple(self._words) == mention.title or self._is_capitalised(mention, typed):
            return True
        gaps, before = self._gaps_to_other_cards(mention), self._words[: mention.start][-1:]
        if any(self._has("versus", gap) for gap in gaps):
            return True
        if is_a_term:
            return self._stands_alone(mention) and self._has("its_text", self._around(mention))
        if self._has("before_a_verb", before):
            return False
        is_led_up_to = self._has("before_a_title", before) and not all(map(self._known.has, typed))
        return is_led_up_to or self._stands_alone(mention) or any(map(self._sets_up_a_fight, gaps))

    def _may_be_an_older_card(self, mention: Mention) -> bool:
        return any(
            (x.start, x.end) == (mention.start, mention.end) and not is_later(x.cards[0]) for x in self._possible
        )

    def _is_a_term(self, mention: Mention, typed: Sequence[str]) -> bool:
        """It is made of the game's own words, and is not a longer title word for word."""
        known, telling = self._known, [word for word in typed if not is_filler(word)]
        if len(typed) == len(mention.title) == 1:
            return known.is_of_the_rules(typed[0]) and known.is_everyday(typed[0])
        return all(map(known.is_ordinary, telling)) and not (telling[1:] and self._is_word_for_word(mention, typed))

    def _is_doubtful(self, mention: Mention, typed: Sequence[str]) -> bool:
        known, letters = self._known, "".join(typed)
        telling = [word for word in mention.title if not is_filler(word)]
        if known.is_everyday(telling[0] if len(telling) == 1 else "_".join(mention.title)):
            return True
        if self._is_word_for_word(mention, typed):
            return not mention.is_whole and len(letters) < _SURE_AS_PART
        is_mistyped = letters != "".join(mention.title)
        return (is_mistyped and len(letters) < _SURE_WITH_TYPO) or all(
            known.knows(word) or known.is_everyday(word) for word in typed
        )

    def _is_word_for_word(self, mention: Mention, typed: Sequence[str]) -> bool:
        pairs = zip(typed, mention.title, strict=True)
        return len(typed) == len(mention.title) and all(are_forms_of_one(*x, self._known.language) for x in pairs)

    def _is_capitalised(self, mention: Mention, typed: Sequence[str]) -> bool:
        """Polish gives a capital only to a title's first word."""
        return typed[0] in self._capitalised and self._is_word_for_word(mention, typed)

    def _gaps_to_other_cards(self, mention: Mention) -> list[list[str]]:
        """The few words between it and each title that is near."""
        others = (each for each in self._possible if each.is_whole)
        gaps = (self._words[min(mention.end, x.end) : max(mention.start, x.start)] for x in others)
        return [gap for gap in gaps if 0 < len(gap) <= _LONGEST_GAP]

    def _sets_up_a_fight(self, gap: Sequence[str]) -> bool:
        """As in "Troll attacks warrior" and "who wins, warrior or Troll"."""
        return len(gap) == 1 and (self._has("against", gap) or self._has("a_fight", self._words))

    def _stands_alone(self, mention: Mention) -> bool:
        """The other words could only be asking about a card."""
        return all(is_filler(word) or self._has("about_a_card", [word]) for word in self._around(mention))

    def _around(self, mention: Mention) -> list[str]:
        return [*self._words[: mention.start], *self._words[mention.end :]]

    def _has(self, kind: str, words: Sequence[str]) -> bool:
        return has_cue(kind, words, self._known.language)


def _capitalised(text: str) -> set[str]:
    """The words that have a capital within a sentence, unless the whole text is in capitals."""
    words = [] if text.isupper() else [word for word in _WITHIN_A_SENTENCE.findall(text) if word[0].isupper()]
    return set(words_of(" ".join(words)))


def _apart(mentions: Sequence[Mention]) -> list[Mention]:
    """Of those that share a word, the longest, and among equals a whole title, and then the first."""
    kept: list[Mention] = []
    for each in sorted(mentions, key=lambda mention: (mention.start - mention.end, not mention.is_whole)):
        if all(each.end <= other.start or other.end <= each.start for other in kept):
            kept.append(each)
    return sorted(kept)
