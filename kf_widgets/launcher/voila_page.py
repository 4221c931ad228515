"""The live page of any notebook that is not the course's own: Voilà runs it, with its code hidden, in our template."""

from __future__ import annotations

from typing import Any

from tornado.web import RequestHandler

from kf_widgets.launcher.live_page import admit, describe_notebook


def voila_config() -> dict[str, Any]:
    return {
        "VoilaConfiguration": {
            "prelaunch_hook": _prepare_page,
            "page_config_hook": _use_bundled_mathjax,
            "extension_denylist": ["@jupyter-notebook/lab-extension"],
            "show_tracebacks": True,
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
        },
        # The text and links below a broken cell still show.
        "VoilaExecutor": {"allow_errors": True},
        "VoilaExporter": {"template_file": "voila.html.j2"},
    }


def _prepare_page(request: RequestHandler, notebook: Any, cwd: str) -> None:
    """Voilà calls this before it runs the notebook."""
    admit(request)
    page = describe_notebook(request.path_args[0], [(cell.cell_type, cell.source) for cell in notebook.cells])
    notebook.metadata["title"], notebook.metadata["live_page"] = page["title"], page


def _use_bundled_mathjax(page_config: dict[str, Any], **_: object) -> dict[str, Any]:
    """With any other values, Voilà fetches MathJax from the internet."""
    return {**page_config, "fullMathjaxUrl": None, "mathjaxConfig": None}
