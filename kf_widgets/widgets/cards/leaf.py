"""The base of the pages of cards and rules (leaf.js)."""

from __future__ import annotations

from typing import Any

from kf_widgets.text.language import say, settings
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts


class Leaf(BaseWidget):
    def describe(self) -> Parts:
        return {"language": settings.language, "lost": say("board.labels.kernel.lost")}


class SearchedLeaf(Leaf):
    """One with a search box."""

    searched = ""

    def describe(self) -> Parts:
        return super().describe() | {"searched": self.searched}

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
        elif message["do"] == "first" and self.searched.strip() and not self.visited and (best := self._best_found()):
            self.visit(best)
