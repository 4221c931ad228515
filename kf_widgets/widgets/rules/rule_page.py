"""A rule with a playable example beneath it, and the glossary, which adds a list of all the rules."""

from __future__ import annotations

from functools import cache
from typing import Any

from traitlets import Instance

from kf_widgets.lessons.examples import example_of
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.lessons.sessions import begin
from kf_widgets.rulings import Ruling, ruling_on
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say, settings
from kf_widgets.text.rules import RULEBOOK, RULES, Rule, find_rule, names_of
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.base.stack import Stack
from kf_widgets.widgets.course.lesson_board import LessonBoard
from kf_widgets.widgets.rules.ruling_board import RulingBoard

WORDS = ("search", "search_hint", "nothing_found", "see", "on_sheet", "inferred", "inferred_means", "example", "title")


@cache
def _entries(language: str) -> list[Parts]:
    """Every rule in alphabetical order, with the words, already folded, by which a search finds it."""
    entries = [
        {"id": rule.id, "title": rule.title, "names": [*filter(None, map(fold, names_of(rule.id)))]}
        | {"text": " ".join(map(fold, rule.text.split())), "basic": rule.on_sheet}
        for rule in RULES.values()
    ]
    return sorted(entries, key=lambda entry: fold(str(entry["title"])))


def _example(rule: Rule) -> Lesson | Ruling | None:
    """A lesson, if the course has one; but a ruling on a single card is shown by that ruling."""
    lesson, ruling = example_of(rule.id), ruling_on(rule.id)
    return (ruling or lesson) if rule.id.startswith("ruling.") else (lesson or ruling)


class RuleCard(BaseWidget):
    rule = Instance(Rule)

    def __init__(self, rule: Rule, listed: bool) -> None:
        self._listed = listed
        super().__init__(rule=rule, _module="rule.js")

    def describe(self) -> Parts:
        rule = self.rule
        facts = {name: getattr(rule, name) for name in ("id", "title", "text", "on_sheet", "inferred")}
        related = dict.fromkeys([*rule.see, *(other.id for other in RULES.values() if rule.id in other.see)])
        see = [{"id": each, "title": RULES[each].title} for each in related]
        return {
            "language": settings.language,
            "words": {name: say(f"glossary.{name}") for name in WORDS} | {"lost": say("board.labels.kernel.lost")},
            "rule": facts | {"rulebook": RULEBOOK, "see": see, "example": _example(rule) is not None},
            "entries": _entries(settings.language) if self._listed else None,
        }

    def _receive(self, message: dict[str, Any]) -> None:
        self.rule = RULES[message["id"]]


class RulePage(Stack):
    def __init__(self, rule: Rule, listed: bool = False) -> None:
        self._first, self._listed = rule, listed
        self._board: LessonBoard | None = None
        self._ruling_board: RulingBoard | None = None
        self._card = RuleCard(rule, listed)
        super().__init__(self._card)
        self._card.observe(self._show_example, "rule")
        self._show_example()

    @property
    def rule(self) -> Rule:
        return self._card.rule

    @property
    def example(self) -> LessonBoard | RulingBoard | None:
        """The board with the rule's example, if the course or the rulings have one."""
        return next((board for board in (self._board, self._ruling_board) if board in self.children), None)

    def select(self, id_or_word: str) -> None:
        """Show another rule, as a click on its name does."""
        with self._card.hold_sync():
            self._card.rule = find_rule(id_or_word)

    def _show_example(self, _change: object = None) -> None:
        lesson = _example(self.rule)
        if isinstance(lesson, Ruling):
            self._ruling_board = self._ruling_board or RulingBoard(lesson)
            self._ruling_board.show(lesson)
            self.children = [self._card, self._ruling_board]
            return
        if lesson and self._board:
            self._board.show(lesson)
        elif lesson:
            self._board = LessonBoard(lesson)
        self.children = [self._card, self._board] if lesson and self._board else [self._card]

    def _kept(self) -> tuple[BaseWidget | None, ...]:
        return self._board, self._ruling_board

    def __repr__(self) -> str:
        rule, lesson = self._first, _example(self._first)
        marks = [rule.id, RULEBOOK, *([say("glossary.inferred")] if rule.inferred else [])]
        lines = [say("glossary.title")] if self._listed else []
        lines += [f"{rule.title} ({', '.join(marks)})", rule.text]
        if isinstance(lesson, Ruling):
            return "\n".join([*lines, "", repr(lesson)])
        return "\n".join([*lines, "", begin(lesson).text_form()] if lesson else lines)
