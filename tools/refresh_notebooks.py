"""Run notebooks and store what they show as plain text: python tools/refresh_notebooks.py [PATH ...]

It keeps cell ids, tags and execution counts, and drops widgets, timings and editor state, so a second run changes
nothing. Each notebook gets an empty `KF_WIDGETS_HOME` and starts in English. One that fails is left as it was.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import os
import sys
import tempfile
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from kf_widgets.launcher import content
from kf_widgets.launcher.kernels import OwnPythonOnly
from kf_widgets.launcher.notebooks import Notebook, strip_widgets
from kf_widgets.storage.folder import HOME_VARIABLE
from kf_widgets.storage.writing import write_atomically
from kf_widgets.text.catalogue import FALLBACK
from kf_widgets.text.language import LANGUAGE_VARIABLE

CELL_SECONDS = 300
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
# What an author sets on purpose. The rest is the state of an editor, or timings.
CELL_METADATA = ("tags", "jupyter")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="notebooks or folders (default: the whole course)")
    paths = parser.parse_args(argv).paths
    failed = False
    for path in _notebooks(paths) if paths else content.shipped_notebooks().values():
        try:
            print(f"{'updated' if refresh(path) else 'unchanged':9} {path}", flush=True)
        except (OSError, ValueError, CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            print(f"FAILED    {path} is left as it was:\n{error}", file=sys.stderr)
            failed = True
    return int(failed)


def refresh(path: Path) -> bool:
    """Whether the file changed."""
    before = path.read_bytes()
    notebook = _read(before)
    _execute(notebook, path.parent)
    _tidy(notebook)
    after = f"{nbformat.writes(notebook)}\n".encode()  # type: ignore[no-untyped-call]
    if after != before:
        write_atomically(path, after)
    return after != before


def _notebooks(paths: Sequence[Path]) -> list[Path]:
    found = (found for path in paths for found in (sorted(path.rglob("*.ipynb")) if path.is_dir() else [path]))
    return [path for path in found if ".ipynb_checkpoints" not in path.parts]


def _read(data: bytes) -> Any:
    """Ids come first, because nbformat would fill in the missing ones at random."""
    stored = json.loads(data)
    if not isinstance(stored, dict) or "cells" not in stored:
        raise ValueError("It is not a notebook.")
    taken: set[str] = set()
    for cell in stored["cells"]:
        if not cell.get("id") or cell["id"] in taken:
            ids = (hashlib.sha256(f"{n}{''.join(cell['source'])}".encode()).hexdigest()[:8] for n in count())
            cell["id"] = next(candidate for candidate in ids if candidate not in taken)
        taken.add(cell["id"])
    stored["nbformat_minor"] = max(stored.get("nbformat_minor", 0), 5)
    return nbformat.reads(json.dumps(stored), as_version=4)  # type: ignore[no-untyped-call]


def _execute(notebook: Any, folder: Path) -> None:
    kernel = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=OwnPythonOnly())
    client = NotebookClient(notebook, km=kernel, timeout=CELL_SECONDS, coalesce_streams=True)
    # Neither the maintainer's progress nor their system's language may show in the outputs.
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {HOME_VARIABLE: home, LANGUAGE_VARIABLE: FALLBACK}
        client.extra_arguments = ["--log-level=ERROR"]
        client.execute(cwd=str(folder), env=environment, cleanup_kc=True)


def _tidy(notebook: Notebook) -> None:
    strip_widgets(notebook)
    notebook["metadata"].update(METADATA)
    for cell in notebook["cells"]:
        cell["metadata"] = {key: cell["metadata"][key] for key in CELL_METADATA if cell["metadata"].get(key)}
        for output in cell.get("outputs", []):
            if "data" in output:
                output["data"] = {kind: value for kind, value in output["data"].items() if kind == "text/plain"}
                output["metadata"] = {}
            if "traceback" in output:
                # A full one holds colour codes and this machine's paths.
                output["traceback"] = [f"{output['ename']}: {output['evalue']}"]


if __name__ == "__main__":
    sys.exit(main())
