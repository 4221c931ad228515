"""The fight table as a coloured grid, whose cells open as fights."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kf_widgets.game.entries import Entries
from kf_widgets.game.table import CardView
from kf_widgets.lab.fights import Cell, FightTable
from kf_widgets.text.language import say, settings
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.board.above_a_board import AboveABoard


def _heading(card: CardView) -> Parts:
    return {"title": card.title, "house": card.house, "notes": ", ".join(card.notes())}


def _cell(cell: Cell) -> Parts:
    first, second = cell.damage
    detail = say("fights.damage_left", n=first + second) if first or second else ""
    if cell.survivors == "both" and detail:
        detail = say("fights.damage", first=first, second=second)
    return {"survivors": cell.survivors, "text": repr(cell), "detail": detail}


class _Grid(BaseWidget):
    def __init__(self, table: FightTable, on_click: Callable[[int, int], None]) -> None:
        self._table, self._on_click = table, on_click
        self._opened: list[int] = []
        super().__init__(_module="fights.js")

    def mark(self, row: int, column: int) -> None:
        self._opened = [row, column]
        self._redraw()

    def _receive(self, message: dict[str, Any]) -> None:
        self._on_click(message["row"], message["column"])

    def describe(self) -> Parts:
        table = self._table
        columns = range(len(table.defenders))
        words = {name: say(f"fights.{name}") for name in ("title", "corner", "hint")}
        return {
            "language": settings.language,
            "words": words | {"lost": say("board.labels.kernel.lost")},
            "columns": [_heading(card) for card in table.defenders],
            "rows": [
                _heading(card) | {"cells": [_cell(table[row, column]) for column in columns]}
                for row, card in enumerate(table.attackers)
            ],
            "notes": table.notes,
            "opened": self._opened,
        }

    def __repr__(self) -> str:
        return repr(self._table)


class FightGrid(AboveABoard):
    """`grid[row, column]` is one fight: its `.survivors`, `.damage` and `.game()`."""

    def __init__(self, attackers: Entries, defenders: Entries | None = None) -> None:
        self._table = FightTable(attackers, defenders)
        self._grid = _Grid(self._table, self.open_fight)
        super().__init__(self._grid)

    def __getitem__(self, place: tuple[int, int]) -> Cell:
        return self._table[place]

    def open_fight(self, row: int, column: int) -> None:
        """Show that fight on a board below the grid."""
        self.show_game(self[row, column].game())
        self._grid.mark(row, column)
