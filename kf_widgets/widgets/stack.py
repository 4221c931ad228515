"""A widget with a board that opens beneath it."""

from __future__ import annotations

from typing import Any

from ipywidgets import Layout, VBox  # type: ignore[import-untyped]

from kf_widgets.game.game import Game
from kf_widgets.widgets.board import Board
from kf_widgets.widgets.drawn import Drawn
from kf_widgets.widgets.outputs import outputs


class Stack(VBox):  # type: ignore[misc]
    """Its text form is that of the widget on top, whatever has been opened."""

    def __init__(self, top: Drawn) -> None:
        self._top = top
        self.board: Board | None = None
        super().__init__([top], layout=Layout(width="100%", overflow="visible"))

    def show_game(self, game: Game) -> None:
        if self.board is None:
            self.board = Board(game, game.seating.viewer, game.seating.reveal)
            self.children = [self._top, self.board]
        else:
            self.board.game = game

    @property
    def on_a_page(self) -> bool:
        return self._top.on_a_page

    def close(self) -> None:
        if self.comm is not None:
            outputs.forget(self)
            for part in filter(None, (self._top, self.board, self.layout)):
                part.close()
            super().close()
            del self._repr_mimebundle_

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        if self.comm is None:
            self._top.reopen()
            self.board, self.children, self.layout = None, [self._top], Layout(width="100%", overflow="visible")
            self.open()
        outputs.add(self)
        return super()._repr_mimebundle_(**kwargs) | {"text/plain": repr(self)}

    def __repr__(self) -> str:
        return repr(self._top)
