"""The results of a move, side by side."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kf_widgets.game.game import Game
from kf_widgets.game.positions.fields import Field
from kf_widgets.lab.outcomes import Outcomes, odds_text
from kf_widgets.text.language import say, settings
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.board.above_a_board import AboveABoard

PAGE_SIZE = 12
ROUTES_SHOWN = 3


class OutcomeList:
    """The results as far as they are shown, and the one that was gone on from."""

    def __init__(self, outcomes: Outcomes) -> None:
        self.outcomes = outcomes
        self._shown = PAGE_SIZE
        self._chosen: int | None = None

    def choose(self, result: int) -> Game:
        """The game that goes on from a result, counted from 0."""
        self._chosen = Field(result, "result").number(None, most=len(self.outcomes) - 1)
        return self.outcomes[self._chosen].game()

    def show_more(self) -> None:
        self._shown += PAGE_SIZE

    def describe(self) -> Parts:
        outcomes, shown = self.outcomes, self.outcomes[: self._shown]
        changes = [outcome.changes for outcome in shown]
        # What holds in all of them is said once, but only if all of them are here to compare.
        everywhere = outcomes.complete and 1 < len(shown) == len(outcomes)
        common = [change for change in changes[0] if all(change in each for each in changes)] if everywhere else []
        results = [
            {
                "routes": [route.text for route in outcome.routes[:ROUTES_SHOWN]],
                "more": say("outcomes.more_routes", n=hidden) if (hidden := len(outcome.routes[ROUTES_SHOWN:])) else "",
                "odds": odds_text(outcome.odds) if outcome.odds < 1 else "",
                "changes": [change for change in each if change not in common] or [say("outcomes.nothing_else")],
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


class OutcomesView(BaseWidget):
    """`on_continue` is given the game that goes on from the result that was clicked."""

    def __init__(self, outcomes: Outcomes, on_continue: Callable[[Game], object]) -> None:
        self._list, self._on_continue = OutcomeList(outcomes), on_continue
        super().__init__(_module="outcomes.js")

    def go_on(self, index: int) -> None:
        """Continue from a result, counted from 0."""
        with self.hold_sync():
            self._on_continue(self._list.choose(index))

    def show_more(self) -> None:
        with self.hold_sync():
            self._list.show_more()

    def _receive(self, message: dict[str, Any]) -> None:
        if message["do"] == "more":
            self.show_more()
        else:
            self.go_on(message["index"])

    def describe(self) -> Parts:
        return self._list.describe()

    def __repr__(self) -> str:
        return repr(self._list.outcomes)


class OutcomesPage(AboveABoard):
    """Going on from a result opens it on a board below."""

    def __init__(self, outcomes: Outcomes) -> None:
        super().__init__(OutcomesView(outcomes, self.show_game))
