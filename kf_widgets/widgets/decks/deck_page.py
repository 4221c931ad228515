"""A deck's view, with the lesson or ruling that was clicked beneath it, and perhaps a picker above it."""

from __future__ import annotations

from traitlets import Instance, link

from kf_widgets.decks.deck import Deck
from kf_widgets.rulings import RULINGS
from kf_widgets.text.rules import RULES
from kf_widgets.widgets.base.stack import Stack
from kf_widgets.widgets.deck_picker import DeckPicker
from kf_widgets.widgets.decks.deck_view import DeckView
from kf_widgets.widgets.rules.rule_page import RulePage
from kf_widgets.widgets.rules.ruling_board import RulingBoard


class DeckPage(Stack):
    deck = Instance(Deck, allow_none=True, help="The deck that is shown, or None.")

    def __init__(self, deck: Deck | None, with_picker: bool = False) -> None:
        self.picker = DeckPicker(deck) if with_picker else None
        self.opened: RulePage | RulingBoard | None = None
        self._view = DeckView(deck)
        super().__init__(self._view, deck=deck)
        for part in filter(None, (self.picker, self._view)):
            link((self, "deck"), (part, "deck"))
        self._view.observe(self._show_opened, "opened")
        self._show_opened()

    def select(self, key: str) -> None:
        """Open a rule by its id, or a ruling by its slug, as a click on it does."""
        with self._view.hold_sync():
            self._view.opened = key

    def _show_opened(self, _change: object = None) -> None:
        key, before = self._view.opened, self.opened
        self.opened = RulingBoard(RULINGS[key]) if key in RULINGS else RulePage(RULES[key]) if key else None
        self.children = [*filter(None, (self.picker, self._view, self.opened))]
        if before:
            before.close()

    def __repr__(self) -> str:
        return repr(self._view if self.deck else self.picker)
