"""A widget whose clicks open games on one board beneath it."""

from __future__ import annotations

from kf_widgets.game.game import Game
from kf_widgets.widgets.base.stack import Stack
from kf_widgets.widgets.board.board import Board


class AboveABoard(Stack):
    board: Board | None = None

    def show_game(self, game: Game) -> None:
        if self.board is None:
            self.board = Board(game, game.seating.viewer, game.seating.reveal)
            self.children = [self._main, self.board]
        else:
            self.board.game = game
