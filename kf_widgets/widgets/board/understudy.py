"""A board that no page shows, on which a click can be tried without moving the real game."""

from __future__ import annotations

from copy import copy
from typing import Any

from kf_widgets.game.game import Game
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.board.board import Board

# The parts, and the families of parts, that a move can take away.
OF_ONE_POSITION = ("face", "card", "moves", "log", "buttons", "choice", "notice")


class Understudy(Board):
    def open(self) -> None:
        """It has no page, and so it follows nothing."""

    def try_click(self, board: Board, fork: Game, order: dict[str, Any]) -> None:
        """Take the board's seat at a fork of its game, and make the click there."""
        self.game, self.viewer, self.reveal = fork, board.viewer, board.reveal
        self._log_end, self._cards, self._notice = copy(board._log_end), board._cards, None
        self._counts = board._counts | {"position": board._counts["position"] + 1}
        self._dispatch(order)

    def over(self, parts: Parts) -> Parts:
        """A board's parts, with this table and log in place of its own. Its guide stays."""
        kept = {name: part for name, part in parts.items() if name.partition("/")[0] not in OF_ONE_POSITION}
        return kept | self.describe()
