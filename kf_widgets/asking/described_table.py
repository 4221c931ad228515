"""The table that a question describes: what is on each creature, whose it is, and who attacks whom."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from kf_widgets.asking.cues import listed_words
from kf_widgets.asking.question import TypedQuestion
from kf_widgets.cards.library import LIBRARY
from kf_widgets.lab.gathering import STATES, NamedCard
from kf_widgets.text.catalogue import LANGUAGES, lookup
from kf_widgets.text.search.words import are_forms_of_one, fillers, meaning_of

_COUNTED = ("damage", "power_counters")
# Slang for these says no more about a fight than the listed words do.
_MEANINGS_OF_A_FIGHT = ("fight", "destroy", "win", "opponent", "friendly")
# In the patterns, a card is a capital and its place among those named: a creature, an upgrade, or any other.
_LETTERS = {"creature": "C", "upgrade": "U"}
_CARD = re.compile(r"[CUX]\d+")


@cache
def _pattern(name: str) -> str:
    return f"(?:{'|'.join(lookup(f'search.table.{name}', language) or '' for language in LANGUAGES)})"


@cache
def _creature() -> re.Pattern[str]:
    """With what is said to be on it. In "Troll and stunned Krump", the stun is Krump's."""
    states, counted = ("|".join(map(_pattern, names)) for names in (STATES, _COUNTED))
    hurt = rf"{_pattern('hurt')} (?=C\d+(?: {_pattern('with')})* {_pattern('damage')})"
    before = rf"(?:{hurt}|U\d+ (?:{_pattern('on')} )*|(?:{states}) (?:{_pattern('with')} (?!C))?)*"
    after = rf"(?:(?: {_pattern('with')})* (?:{states}|{counted}|U\d+)\b(?! C)(?: {_pattern('on_it')}\b)?)*"
    return re.compile(rf"\b({before}C(\d+){after}(?: {_pattern('of_theirs')}\b{after})?)")


def _is(name: str, text: str) -> bool:
    return re.search(rf"\b{_pattern(name)}\b", text) is not None


@cache
def _numbers() -> dict[str, str]:
    listed = (each for language in LANGUAGES for each in (lookup("search.table.numbers", language) or "").split())
    return {word: digits for word, _, digits in (each.partition(">") for each in listed)}


def _in_digits(word: str, following: str) -> str:
    """Only a number that counts something, unlike that of "which one wins"."""
    return _numbers().get(word, word) if _is("counted", following) else word


def _piece(card: str, phrase: str, named: Sequence[str]) -> NamedCard:
    tokens = [(state, 1) for state in STATES if _is(state, phrase)]
    for token in _COUNTED:
        said = re.findall(rf"\b{_pattern(token)}\b", phrase)
        if count := sum(int(first) if (first := each.split()[0]).isdecimal() else 1 for each in said):
            tokens.append((token, count))
    return NamedCard(card, tuple(tokens), tuple(named[int(at)] for at in re.findall(r"U(\d+)", phrase)))


class _Creature(NamedTuple):
    piece: NamedCard
    before: list[str]
    """The words since the creature before it."""
    is_called_theirs: bool


class QuestionTable:
    def __init__(self, question: TypedQuestion) -> None:
        self._question = question
        named = question.one_card_each
        words = [*question.stretches[0]]
        for at, (card, stretch) in enumerate(zip(named, question.stretches[1:], strict=True)):
            words += [f"{_LETTERS.get(LIBRARY[card].type, 'X') if card else 'X'}{at}", *stretch]
        parts = _creature().split(" ".join(map(_in_digits, words, [*words[1:], ""])))
        self._creatures = [
            _Creature(_piece(named[int(at)], phrase, named), before.split(), _is("of_theirs", phrase))
            for before, phrase, at in zip(parts[::3], parts[1::3], parts[2::3], strict=False)
        ]
        self._other_words = " ".join(parts[::3]).split()

    def _is_attack(self, word: str) -> bool:
        return meaning_of(word, self._question.language) == "fight"

    def _is_against(self, word: str) -> bool:
        return self._is_attack(word) or self._question.has("against", [word])

    def _is_aimed_at(self, at: int) -> bool:
        """Whether a word of attacking leads up to this creature. Polish "na" is one only after another creature."""
        passed_over = ("between", "mine", "theirs")
        words = [word for word in self._creatures[at].before if not any(_is(each, word) for each in passed_over)]
        if not words or (at == 0 and words[-1] in fillers(self._question.language)):
            return False
        return self._is_against(words[-1])

    @property
    def _attacker_is_named_last(self) -> bool:
        """As in "attack Urchin with Troll"."""
        first, second = self._creatures[:2]
        return any(map(self._is_attack, first.before[-2:])) and _is("using", " ".join(second.before))

    def _seats(self) -> list[int]:
        """A creature stays on the side of the one before it, unless the words between them say otherwise."""
        seats, seat = [], 0
        for at, creature in enumerate(self._creatures):
            is_aimed_at = self._is_aimed_at(at)
            turns = is_aimed_at or (at == 1 and self._attacker_is_named_last)
            for word in creature.before:
                if _is("mine", word) or _is("theirs", word):
                    seat, turns = int(_is("theirs", word)), False
                elif self._is_against(word):
                    turns = is_aimed_at
            seat = 1 if creature.is_called_theirs else seat ^ turns
            seats.append(seat)
        return seats

    @property
    def sides(self) -> tuple[list[NamedCard], list[NamedCard]]:
        """All the named cards: yours, and the opponent's. A creature that is named again is the same one."""
        seats = self._seats()
        said = " ".join(self._other_words)
        says_whose = _is("mine", said) or _is("theirs", said) or any(x.is_called_theirs for x in self._creatures)
        if self.fighters and (seats[0] == seats[1] or not says_whose):
            return [self.fighters[0]], [self.fighters[1]]
        sides: tuple[list[NamedCard], list[NamedCard]] = [], []
        used: set[str] = set()
        for at, ((piece, _, _), seat) in enumerate(zip(self._creatures, seats, strict=True)):
            if piece.card not in used or (at == 1 and seat != seats[0]):
                sides[seat].append(piece)
                used |= {piece.card, *piece.upgrades}
        sides[0].extend(NamedCard(card) for card in self._question.cards if card not in used)
        return sides

    @property
    def is_a_duel(self) -> bool:
        """It sets one creature against another, and names no other card but their upgrades."""
        if len(self._creatures) != 2 or any(map(_CARD.fullmatch, self._other_words)):
            return False
        has = self._question.has
        return has("against", self._creatures[1].before) or has("a_fight", self._other_words)

    @property
    def asks_for_a_fight(self) -> bool:
        """A duel does, unless the first creature does something else, as in "Gĕzdrutyŏ flips into Berserker"."""
        if not self.is_a_duel:
            return False
        has, between = self._question.has, self._creatures[1].before
        is_said = has("versus", between) or has("a_fight", self._other_words)
        return is_said or not between or between[0] not in self.unread_words

    @property
    def unread_words(self) -> list[str]:
        """Those that might change the fight: "ranny" does, and so does "damage" unless it asks how much."""
        language = self._question.language
        kinds = ["against", "a_fight", "about_a_fight", "attacked_by", "how_much"]
        listed = [word for kind in kinds for word in listed_words(kind, language)]
        is_amount_asked = self._question.has("how_much", self._other_words)
        plain = {*fillers(language), *(listed_words("amount", language) if is_amount_asked else ())}
        return [
            word
            for word in self._other_words
            if word not in plain
            and meaning_of(word, language) not in _MEANINGS_OF_A_FIGHT
            and not any(are_forms_of_one(word, each, language) for each in listed)
        ]

    @property
    def fighters(self) -> tuple[NamedCard, NamedCard] | None:
        """The attacker and the defender, if all that it asks is how their fight ends."""
        if not self.is_a_duel or self.unread_words:
            return None
        first, second = self._creatures
        is_reversed = self._question.has("attacked_by", second.before) or self._attacker_is_named_last
        return (second.piece, first.piece) if is_reversed else (first.piece, second.piece)
