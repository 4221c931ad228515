"""The JupyterLab page: its settings, and the script that brings the course's notebooks to life as they open."""

from __future__ import annotations

from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from jinja2 import ChoiceLoader, DictLoader, Environment, FileSystemLoader, PrefixLoader

from kf_widgets.launcher import content
from kf_widgets.launcher.content import PAGES
from kf_widgets.launcher.notebooks import written_cells
from kf_widgets.text.language import say

_INDEX = '{% include "jupyterlab/index.html" %}{% include "lab.html.j2" %}'


def lab_address(notebook: str) -> str:
    return f"/lab/tree/{quote(notebook)}"


def lab_page_config(user_settings: Path, workspaces: Path) -> dict[str, Any]:
    return {
        "LabApp": {
            "app_settings_dir": str(PAGES),  # for overrides.json and page_config.json
            "user_settings_dir": str(user_settings),
            "workspaces_dir": str(workspaces),
            "expose_app_in_browser": True,
            "extension_manager": "readonly",
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        }
    }


def add_script(templates: Environment) -> None:
    """Append our script to JupyterLab's own page, which spares us building an extension."""
    assert templates.loader is not None
    ours = [DictLoader({"index.html": _INDEX}), FileSystemLoader(PAGES)]
    templates.loader = ChoiceLoader([*ours, PrefixLoader({"jupyterlab": templates.loader}), templates.loader])
    words = {"offer": say("cli.lab.offer", name="{name}"), "run": say("cli.lab.run")}
    templates.globals["course"] = {"code": shipped_code(), "words": words}


def shipped_code() -> dict[str, list[list[str]]]:
    """For each of the course's folders, the code cells of each notebook in it: all that may run unasked."""
    code: dict[str, list[list[str]]] = {}
    for name, path in content.shipped_notebooks().items():
        sources = [source for kind, source in written_cells(path.read_bytes()) if kind == "code"]
        code.setdefault(str(PurePosixPath(name).parent), []).append(sources)
    return code
