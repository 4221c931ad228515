"""The results of a move, side by side."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kf_widgets.game.game import Game
from kf_widgets.lab.outcomes import Outcomes, odds_text
from kf_widgets.text.language import say, settings
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.base.stack import AboveABoard

PAGE_SIZE = 12
ROUTES_SHOWN = 3


class OutcomesView(BaseWidget):
    """`on_continue` is given the game that goes on from the result that was clicked."""

    def __init__(self, outcomes: Outcomes, on_continue: Callable[[Game], object]) -> None:
        self._outcomes, self._on_continue = outcomes, on_continue
        self._shown = PAGE_SIZE
        self._chosen: int | None = None
        super().__init__(_module="outcomes.js")

    def show(self, outcomes: Outcomes) -> None:
        self._outcomes, self._shown, self._chosen = outcomes, PAGE_SIZE, None
        self._redraw()

    def go_on(self, index: int) -> None:
        """Continue from a result, counted from 0."""
        self._chosen = index
        self._on_continue(self._outcomes[index].game())
        self._redraw()

    def show_more(self) -> None:
        self._shown += PAGE_SIZE
        self._redraw()

    def _receive(self, message: dict[str, Any]) -> None:
        if message["do"] == "more":
            self.show_more()
        else:
            self.go_on(message["index"])

    def describe(self) -> Parts:
        outcomes, shown = self._outcomes, self._outcomes[: self._shown]
        changes = [outcome.changes for outcome in shown]
        # What holds in all of them is said once, but only if all of them are here to compare.
        everywhere = outcomes.complete and 1 < len(shown) == len(outcomes)
        common = [change for change in changes[0] if all(change in each for each in changes)] if everywhere else []
        results = [
            {
                "routes": [route.text for route in outcome.routes[:ROUTES_SHOWN]],
                "more": say("outcomes.more_routes", n=hidden) if (hidden := len(outcome.routes[ROUTES_SHOWN:])) else "",
                "odds": odds_text(outcome.odds) if outcome.odds < 1 else "",
                "changes": [change for change in each if change not in common],
            }
            for outcome, each in zip(shown, changes, strict=True)
        ]
        words = {name: say(f"outcomes.{name}") for name in ("in_all", "go_on", "show_more")}
        status = {"title": outcomes.title, "complete": outcomes.complete, "more": len(shown) < len(outcomes)}
        return {
            "language": settings.language,
            "words": words | {"lost": say("board.labels.kernel.lost")},
            "status": status | {"notes": outcomes.notes, "common": common, "chosen": self._chosen},
            "results": results,
        }

    def __repr__(self) -> str:
        return repr(self._outcomes)


class OutcomesPage(AboveABoard):
    """Going on from a result opens it on a board below."""

    def __init__(self, outcomes: Outcomes) -> None:
        super().__init__(OutcomesView(outcomes, self.show_game))
