"""Closes the widgets whose output has been replaced, so that running a cell again and again leaves no pile.

A widget is closed only when every cell that displayed it has displayed again in a later run, and no page has a view of
it. JupyterLab names the cell that it runs. Other clients don't, so there a cell is known only by its code, which two
cells may share, and the last few widgets of each are spared.
"""

from __future__ import annotations

import json
from typing import NamedTuple, Protocol

from IPython.core.getipython import get_ipython

SPARED_WITHOUT_CELL_ID = 10


class Shown(Protocol):
    @property
    def model_id(self) -> str: ...

    @property
    def on_a_page(self) -> bool: ...

    def close(self) -> None: ...


class CellRun(NamedTuple):
    """One execution of a cell."""

    cell: str
    id: object
    named: bool


def current_run() -> CellRun:
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell_id = request.get("metadata", {}).get("cellId")
    code = request.get("content", {}).get("code", "")
    return CellRun(cell_id or code, request.get("header", {}).get("msg_id") or object(), named=bool(cell_id))


class Outputs:
    def __init__(self) -> None:
        # For each widget, oldest first: the cells whose output holds it, and the run that put it there.
        self._places: dict[Shown, dict[str, object]] = {}

    def add(self, widget: Shown) -> None:
        """Note that the running cell displays `widget`, and close what that cell displayed before."""
        run = current_run()
        self._places[widget] = self._places.pop(widget, {}) | {run.cell: run.id}
        earlier = [places for places in self._places.values() if places.get(run.cell, run.id) != run.id]
        for places in earlier if run.named else earlier[:-SPARED_WITHOUT_CELL_ID]:
            del places[run.cell]
        for other, places in list(self._places.items()):
            if not places and not other.on_a_page:
                other.close()

    def forget(self, widget: Shown) -> None:
        self._places.pop(widget, None)

    def text_forms(self, model_ids: list[str]) -> str:
        """As JSON, the text that each of these widgets has now. The launcher saves it in the notebook."""
        return json.dumps({each.model_id: repr(each) for each in self._places if each.model_id in model_ids})


outputs = Outputs()
