"""The live page: a notebook run by Voilà, with its code hidden, in our template."""

from __future__ import annotations

import re
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from tornado.web import HTTPError, RequestHandler

from kf_widgets.launcher.lab_page import lab_address
from kf_widgets.text.catalogue import LANGUAGES, render
from kf_widgets.text.language import settings

_HEADING = re.compile(r"^#{1,6} +(.+)", re.MULTILINE)


def live_address(notebook: str) -> str:
    return f"/voila/render/{quote(notebook)}"


def live_page_config() -> dict[str, Any]:
    return {
        "VoilaConfiguration": {
            "prelaunch_hook": prepare_page,
            "page_config_hook": _use_bundled_mathjax,
            "show_tracebacks": True,
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
        },
        # The text and links below a broken cell still show.
        "VoilaExecutor": {"allow_errors": True},
        "VoilaExporter": {"template_file": "live.html.j2"},
    }


def prepare_page(request: RequestHandler, notebook: Any, cwd: str) -> None:
    """Give the template its words. Voilà calls this before it runs the notebook."""
    # Otherwise a notebook could run itself in JupyterLab by showing its own live page as a picture.
    if request.request.headers.get("Sec-Fetch-Dest", "document") not in ("document", "iframe"):
        raise HTTPError(403)
    # Reading it sets the cookie without which a closing page can't end its kernel.
    _ = request.xsrf_token
    path = request.path_args[0]
    language = next((part for part in PurePosixPath(cwd).parts if part in LANGUAGES), settings.language)
    words = {name: render(f"cli.live.{name}", language, {}) for name in ("loading", "open_in_lab", "open_in_lab_hint")}
    notebook.metadata["title"] = _first_heading(notebook) or PurePosixPath(path).stem
    notebook.metadata["live_page"] = {"language": language, "lab_address": lab_address(path), **words}


def _use_bundled_mathjax(page_config: dict[str, Any], **_: object) -> dict[str, Any]:
    """With any other values, Voilà fetches MathJax from the internet."""
    return {**page_config, "fullMathjaxUrl": None, "mathjaxConfig": None}


def _first_heading(notebook: Any) -> str | None:
    headings = (_HEADING.search(cell.source) for cell in notebook.cells if cell.cell_type == "markdown")
    return next((re.sub(r"[*`]", "", heading[1]).strip() for heading in headings if heading), None)
