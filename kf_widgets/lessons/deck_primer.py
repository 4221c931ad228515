"""What you need to know for a deck: the keywords, rules and rulings that its cards involve, and their lessons."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from kf_widgets.decks.deck import Deck
from kf_widgets.decks.makeup import home_set, ways_of_straying
from kf_widgets.game.card_rules import rules_of
from kf_widgets.game.table import KEYWORD_RULES
from kf_widgets.lessons.course.outline import CHAPTER_OF, LessonEntry
from kf_widgets.lessons.deck_path import lessons_for
from kf_widgets.lessons.examples import example_of
from kf_widgets.rulings import RULINGS, Ruling
from kf_widgets.text.rules import RULES, Rule

CARD_SPECIFIC = ("ruling.", "errata.")


class Topic(NamedTuple):
    subject: Rule | Ruling
    cards: tuple[str, ...]
    """The ids of the deck's cards that involve it."""

    @property
    def key(self) -> str:
        return self.subject.id if isinstance(self.subject, Rule) else self.subject.slug


def lesson_path(deck: Deck) -> dict[str, LessonEntry]:
    """By id, in the course's order: a lesson on each of the first sets' keywords, and those on what is newer."""
    ids = {*(card.id for card in deck.cards), *filter(None, [deck.token])}
    keywords = {rule for each in ids for rule in rules_of(each)}.intersection(KEYWORD_RULES.values())
    taught = {lesson.id: rule for rule in sorted(keywords) if (lesson := example_of(rule))}
    old = [LessonEntry(x, taught[x], chapter) for x, chapter in CHAPTER_OF.items() if x in taught]
    return {each.id: each for each in (*old, *lessons_for(deck))}


def _rank(topic: Topic) -> tuple[int, int]:
    """A ruling that also needs cards of another deck matters less."""
    lacking = len(topic.subject.about) - len(topic.cards) if isinstance(topic.subject, Ruling) else 0
    return lacking, -len(topic.cards)


def primer(deck: Deck) -> dict[str, list[Topic]]:
    """The "keywords", "rules" and "rulings", those that most cards involve first."""
    ids, deck_set = list(dict.fromkeys(card.id for card in deck.cards)), home_set(deck)
    strays = {card.id for card in deck.cards if ways_of_straying(card, deck_set)}

    def involves(card_id: str, subject: Rule | Ruling) -> bool:
        if isinstance(subject, Ruling):
            return card_id in subject.about
        return card_id in strays if subject.id == "deck.maverick-legacy" else subject.id in rules_of(card_id)

    def topics(subjects: Iterable[Rule | Ruling]) -> list[Topic]:
        found = (Topic(subject, tuple(each for each in ids if involves(each, subject))) for subject in subjects)
        return sorted((topic for topic in found if topic.cards), key=_rank)

    def rules(wanted: Callable[[str], bool]) -> list[Rule]:
        return [rule for rule in RULES.values() if wanted(rule.id)]

    keywords = KEYWORD_RULES.values()
    # A rule about one card is left to the ruling that plays it out.
    played_out = {rule for ruling in RULINGS.values() if ruling.about.intersection(ids) for rule in ruling.rules}
    return {
        "keywords": topics(rules(lambda rule: rule in keywords)),
        "rules": topics(rules(lambda rule: rule not in keywords and not rule.startswith(CARD_SPECIFIC))),
        "rulings": topics(
            [*RULINGS.values(), *rules(lambda rule: rule.startswith(CARD_SPECIFIC) and rule not in played_out)]
        ),
    }
