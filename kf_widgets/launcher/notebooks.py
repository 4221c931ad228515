"""Notebooks as plain JSON: reading their cells, and taking widgets out of their outputs."""

from __future__ import annotations

import json
from typing import Any

Notebook = dict[str, Any]

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def written_cells(data: bytes) -> list[tuple[str, str]]:
    """The type and source of each cell. Raises ValueError if `data` is no notebook.

    Blank cells are left out, because JupyterLab adds one whenever the last cell is run.
    """
    try:
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(data.decode("utf-8"))["cells"]]
    except (LookupError, TypeError, RecursionError) as error:
        raise ValueError("not a notebook") from error
    return [(kind, source) for kind, source in cells if source.strip()]


def strip_widgets(notebook: Notebook) -> None:
    """Leave only the text form of each widget: a stored view outlives its kernel, and shows as "model not found"."""
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)
