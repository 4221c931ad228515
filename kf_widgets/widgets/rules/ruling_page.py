"""A ruling's page: its board, and beneath that the cards and the rules that it involves."""

from __future__ import annotations

from kf_widgets.rulings import Ruling
from kf_widgets.text.language import say
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.base.stack import Stack
from kf_widgets.widgets.cards.links import card_links, rule_links
from kf_widgets.widgets.cards.reference_page import ReferencePage
from kf_widgets.widgets.rules.ruling_board import RulingBoard


class RulingSubjects(ReferencePage):
    def __init__(self, ruling: Ruling) -> None:
        self._ruling = ruling
        super().__init__(_module="ruling_subjects.js")

    def describe(self) -> Parts:
        ruling = self._ruling
        return super().describe() | {
            "words": {name: say(f"rulings.subjects.{name}") for name in ("cards", "rules")},
            "cards": card_links([*sorted(ruling.about), *sorted(ruling.cards - ruling.about)]),
            "rules": rule_links(ruling.rules),
        }


class RulingPage(Stack):
    def __init__(self, ruling: Ruling) -> None:
        self.board = RulingBoard(ruling)
        super().__init__(self.board)
        self.children = [self.board, RulingSubjects(ruling)]
