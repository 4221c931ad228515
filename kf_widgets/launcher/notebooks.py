"""Notebooks as plain JSON: reading their cells, mending them, and taking widgets out of their outputs."""

from __future__ import annotations

import codecs
import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

Notebook = dict[str, Any]

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
# What Jupyter can't open a notebook without.
NOTEBOOK_NEEDS = {"metadata": {}, "nbformat": 4, "nbformat_minor": 4}
CELL_NEEDS: dict[str, object] = {"metadata": {}}
CODE_NEEDS = CELL_NEEDS | {"outputs": []}


def written_cells(data: bytes) -> list[tuple[str, str]]:
    """The type and source of each cell. Raises ValueError if `data` is no notebook.

    Blank cells are left out, because JupyterLab adds one whenever the last cell is run.
    """
    try:
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(data.decode("utf-8"))["cells"]]
    except (LookupError, TypeError, RecursionError) as error:
        raise ValueError("not a notebook") from error
    return [(kind, source) for kind, source in cells if source.strip()]


def code_of(cells: Iterable[tuple[str, str]]) -> list[str]:
    return [source for kind, source in cells if kind == "code"]


def mended(data: bytes) -> bytes:
    """The same notebook in a form that Jupyter opens. Data that needs no mending, or is past it, stays as it is."""
    # Some Windows editors add a byte-order mark.
    bare = data.removeprefix(codecs.BOM_UTF8)
    try:
        written_cells(bare)
    except ValueError:
        return data
    notebook = json.loads(bare)
    cells = [_filled(cell, CODE_NEEDS if cell["cell_type"] == "code" else CELL_NEEDS) for cell in notebook["cells"]]
    whole = _filled(notebook, NOTEBOOK_NEEDS) | {"cells": cells}
    return bare if whole == notebook else f"{json.dumps(whole, indent=1)}\n".encode()


def _filled(fields: dict[str, Any], needs: Mapping[str, object]) -> dict[str, Any]:
    return fields | {name: empty for name, empty in needs.items() if type(fields.get(name)) is not type(empty)}


def widget_outputs(notebook: Notebook) -> Iterator[dict[str, Any]]:
    """The data of each output that shows a widget."""
    outputs = (output for cell in notebook.get("cells", []) for output in cell.get("outputs", []))
    return (output["data"] for output in outputs if WIDGET_VIEW in output.get("data", {}))


def strip_widgets(notebook: Notebook) -> None:
    """Leave only the text form of each widget: a stored view outlives its kernel, and shows as "model not found"."""
    notebook.get("metadata", {}).pop("widgets", None)
    for data in widget_outputs(notebook):
        del data[WIDGET_VIEW]
