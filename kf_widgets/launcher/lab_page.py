"""The JupyterLab page: its settings, and the script that brings the course's notebooks to life as they open."""

from __future__ import annotations

from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from jinja2 import Environment

from kf_widgets.launcher import content
from kf_widgets.launcher.content import PAGES
from kf_widgets.launcher.live_page import is_file
from kf_widgets.launcher.templates import override
from kf_widgets.shell.describing import describe_bar
from kf_widgets.text.language import say

_INDEX = '{% include "original/index.html" %}{% include "lab.html.j2" %}'


def lab_address(notebook: str) -> str:
    return f"/lab/tree/{quote(notebook)}"


def lab_page_config(user_settings: Path, workspaces: Path) -> dict[str, Any]:
    return {
        "LabApp": {
            # For overrides.json, and page_config.json, which hides the buttons of Notebook 7: we don't serve it.
            "app_settings_dir": str(PAGES),
            "user_settings_dir": str(user_settings),
            "workspaces_dir": str(workspaces),
            "expose_app_in_browser": True,
            "extension_manager": "readonly",
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        }
    }


def add_script(templates: Environment, messages: dict[str, str]) -> None:
    """Append our script to JupyterLab's own page, which spares us building an extension."""
    override(templates, {"index.html": _INDEX, **messages})
    code: dict[str, list[list[str]]] = {}
    for name, cells in content.shipped_code().items():
        code.setdefault(str(PurePosixPath(name).parent), []).append(cells)

    def course() -> dict[str, object]:
        words = {"offer": say("cli.lab.offer", name="{name}"), "run": say("cli.lab.run")}
        return {"code": code, "words": words, "bar": describe_bar(is_file)}

    templates.globals["course"] = course
