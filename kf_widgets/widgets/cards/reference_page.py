"""The base of the pages of cards and rules (reference_page.js)."""

from __future__ import annotations

from typing import Any

from kf_widgets.text.language import say, settings
from kf_widgets.text.search import LONGEST_SEARCH
from kf_widgets.widgets.base.address import asked
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.base.work import Preparation


def asked_text(name: str) -> str:
    """A value of the page's address, no longer than a search box allows."""
    return (asked(name) or "")[:LONGEST_SEARCH]


class ReferencePage(BaseWidget):
    def describe(self) -> Parts:
        return {"language": settings.language, "lost": say("board.labels.kernel.lost")}


class SearchPage(ReferencePage):
    """One with a search box. It keeps its place in the page's address, to come back to it after a reload."""

    searched = ""
    _preparation: Preparation | None = None
    """Of the indexes that a search will need, while the user reads and types."""

    def describe(self) -> Parts:
        address = {name: value or None for name, value in self._place().items()}
        work = self._preparation.parts() if self._preparation else {}
        return super().describe() | {"searched": self.searched} | work | ({"address": address} if address else {})

    def _place(self) -> dict[str, str]:
        """The values for the address. An empty one is left out of it."""
        return {}

    def search(self, text: str) -> None:
        """As typing in the box does."""
        self.searched = text
        self._redraw()

    def _best_found(self) -> str | None:
        """The destination that Enter visits."""
        return None

    def _receive(self, message: dict[str, Any]) -> None:
        if message["do"] == "search":
            self.search(message["text"])
        elif message["do"] == "work" and self._preparation:
            self._preparation.step()
        elif message["do"] == "first" and self.searched.strip() and not self.visited and (best := self._best_found()):
            self.visit(best)
