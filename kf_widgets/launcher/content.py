"""The notebooks and page templates that come with the package."""

from __future__ import annotations

from pathlib import Path

from kf_widgets.launcher.notebooks import code_of, written_cells

FOLDERS = ("tutorials", "rules_examples")
PAGES = Path(__file__).parent / "pages"

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the notebooks inside the package; in a checkout they stand beside it.
ROOT = _PACKAGE / "_content" if (_PACKAGE / "_content").is_dir() else _PACKAGE.parent


def shipped_files() -> dict[str, Path]:
    """Every file of the course, in order, by its path inside the user's folder."""
    names = (path.relative_to(ROOT) for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.is_file())
    visible = (name.as_posix() for name in names if not any(part.startswith((".", "__")) for part in name.parts))
    return {name: ROOT / name for name in sorted(visible)}


def shipped_notebooks() -> dict[str, Path]:
    return {name: path for name, path in shipped_files().items() if path.suffix == ".ipynb"}


def shipped_code() -> dict[str, list[str]]:
    """The code cells of each notebook: all that may run unasked."""
    return {name: code_of(written_cells(path.read_bytes())) for name, path in shipped_notebooks().items()}


def first_notebook(language: str) -> str | None:
    return next((name for name in shipped_notebooks() if name.startswith(f"tutorials/{language}/")), None)
