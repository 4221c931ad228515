"""A rule with a playable example beneath it, and the glossary, which adds a list of all the rules."""

from __future__ import annotations

from functools import cache
from typing import Any

from traitlets import Instance

from kf_widgets.asking.answering import rules_for
from kf_widgets.examples import has_example
from kf_widgets.examples.choosing import demonstration_of, shown_for
from kf_widgets.examples.example import Example
from kf_widgets.lessons.sessions import begin
from kf_widgets.rulings import Ruling
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say, settings
from kf_widgets.text.names import shortened
from kf_widgets.text.rules import RULEBOOK, RULES, Rule, find_rule
from kf_widgets.text.search import words_of
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.base.linking import link_to
from kf_widgets.widgets.base.stack import Stack
from kf_widgets.widgets.cards.links import card_links, rule_links
from kf_widgets.widgets.cards.reference_page import SearchPage, asked_text
from kf_widgets.widgets.course.lesson_board import LessonBoard
from kf_widgets.widgets.rules.ruling_board import RulingBoard

WORDS = ("search", "search_hint", "see", "cards", "inferred", "inferred_means", "example", "title")


@cache
def _alphabetical(language: str) -> list[Parts]:
    return rule_links(sorted(RULES, key=lambda each: fold(RULES[each].title)))


def _source(rule: Rule) -> str | None:
    """The entry of a mere term is our own explanation."""
    if rule.is_term:
        return None
    return " · ".join([RULEBOOK, *([say("glossary.on_sheet")] if rule.on_sheet else [])])


def _rule_parts(rule: Rule) -> Parts:
    related = dict.fromkeys([*rule.see, *(other.id for other in RULES.values() if rule.id in other.see)])
    facts = {name: getattr(rule, name) for name in ("id", "title", "text", "inferred")}
    links = {"see": rule_links(related), "cards": card_links(rule.cards)}
    return facts | links | {"source": _source(rule), "example": has_example(rule.id)}


class RuleCard(SearchPage):
    rule = Instance(Rule, allow_none=True, help="None while a search finds nothing.")

    def __init__(self, rule: Rule, listed: bool) -> None:
        self._listed, self._chosen = listed, rule
        self._found: list[Rule] | None = None
        super().__init__(rule=rule, _module="rule.js")
        if listed:
            self.search(asked_text("find"))
            if asked_text("rule") in RULES:
                self.select(RULES[asked_text("rule")])

    def _place(self) -> dict[str, str]:
        return {"find": self.searched, "rule": self.rule.id if self.rule else ""} if self._listed else {}

    def search(self, text: str) -> None:
        """Show the best rule found. With the box empty again, the one chosen last comes back."""
        with self.hold_sync():
            super().search(text)
            self._found = rules_for(text) if words_of(text) else None
            self.rule = self._chosen if self._found is None else next(iter(self._found), None)

    def select(self, rule: Rule) -> None:
        with self.hold_sync():
            self.rule = self._chosen = rule

    def describe(self) -> Parts:
        parts = super().describe() | {"words": {name: say(f"glossary.{name}") for name in WORDS}}
        if self._listed:
            found = self._found
            parts["entries"] = _alphabetical(settings.language) if found is None else rule_links(x.id for x in found)
        if self.rule is None:
            return parts | {"nothing": say("glossary.nothing_found", text=shortened(self.searched.strip()))}
        return parts | {"rule": _rule_parts(self.rule)} | link_to("ask", open=f"rule/{self.rule.id}")

    def _receive(self, message: dict[str, Any]) -> None:
        if message["do"] == "select":
            self.select(RULES[message["id"]])
        else:
            super()._receive(message)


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
    def rule(self) -> Rule | None:
        """The rule that is shown, which is none while a search finds nothing."""
        return self._card.rule

    @property
    def example(self) -> LessonBoard | RulingBoard | None:
        """The board with the rule's example, if a table can show the rule."""
        return next((board for board in (self._board, self._ruling_board) if board in self.children), None)

    def select(self, id_or_word: str) -> None:
        """Show another rule, as a click on its name does."""
        self._card.select(find_rule(id_or_word))

    def _show_example(self, _change: object = None) -> None:
        shown = shown_for(self.rule.id) if self.rule else None
        if isinstance(shown, Ruling | Example):
            self._ruling_board = self._ruling_board or RulingBoard(shown)
            self._ruling_board.show(shown)
            self.children = [self._card, self._ruling_board]
            return
        if shown and self._board:
            self._board.show(shown)
        elif shown:
            self._board = LessonBoard(shown)
        self.children = [self._card, self._board] if shown and self._board else [self._card]

    def _kept(self) -> tuple[BaseWidget | None, ...]:
        return self._board, self._ruling_board

    def __repr__(self) -> str:
        rule, shown = self._first, shown_for(self._first.id)
        marks = [rule.id, *([] if rule.is_term else [RULEBOOK]), *([say("glossary.inferred")] if rule.inferred else [])]
        lines = [say("glossary.title")] if self._listed else []
        lines += [f"{rule.title} ({', '.join(marks)})", rule.text]
        if isinstance(shown, Ruling | Example):
            return "\n".join([*lines, "", repr(shown)])
        return "\n".join([*lines, "", begin(shown).text_form()] if shown else lines)


def glossary_page() -> RulePage:
    return RulePage(RULES["turn.five-steps"], listed=True)


def example_board(rule_id: str) -> LessonBoard | RulingBoard | RulePage:
    """A rule's example alone, for a reader who has just seen the rule; or its page, if it has none."""
    rule = RULES[rule_id]
    shown = demonstration_of(rule.id)
    if shown is None:
        return RulePage(rule)
    return RulingBoard(shown, alone=True) if isinstance(shown, Ruling | Example) else LessonBoard(shown)
