"""A live page is a notebook with its code hidden. The course's own are drawn by our scripts, and all others by Voilà.

Voilà can show any widget, but it starts slowly, and on a busy computer it can lose the widgets that it was to show.
"""

from __future__ import annotations

import ast
from contextlib import suppress
from functools import cache
from urllib.parse import quote

from nbconvert.filters.markdown_mistune import markdown2html_mistune
from tornado.web import HTTPError, RequestHandler

from kf_widgets.launcher import content
from kf_widgets.launcher.notebooks import code_of, written_cells
from kf_widgets.lessons.going_on import has_begun
from kf_widgets.shell.describing import Cells, Description, describe_chapter, describe_page
from kf_widgets.shell.places import HOME, chapter_at, language_of, path_to
from kf_widgets.storage.folder import home
from kf_widgets.text.language import settings, speaking

LIVE = "/voila/render/"


def live_address(notebook: str) -> str:
    return LIVE + quote(notebook)


def opening_notebook() -> str | None:
    """The first lesson for a first visit, and the home page for a later one."""
    home_page = path_to(HOME, settings.language)
    return home_page if is_file(home_page) and has_begun() else content.first_notebook(settings.language)


def is_file(path: str) -> bool:
    with suppress(OSError, ValueError):
        return (home() / path).is_file()
    return False


def admit(request: RequestHandler) -> None:
    # Otherwise a notebook could run itself in JupyterLab by showing its own live page as a picture.
    if request.request.headers.get("Sec-Fetch-Dest", "document") not in ("document", "iframe"):
        raise HTTPError(403)
    # Reading it sets the cookie without which the page's own requests are refused.
    _ = request.xsrf_token


def course_cells(path: str) -> Cells | None:
    """The cells of the user's notebook, if its code is as we ship it and shows only our own widgets."""
    if path in plain_notebooks():
        with suppress(OSError, ValueError):
            cells = written_cells((home() / path).read_bytes())
            if code_of(cells) == plain_notebooks()[path]:
                return cells
    return None


def describe_notebook(path: str, cells: Cells) -> Description:
    with speaking(language_of(path) or settings.language):
        return describe_page(path, cells, is_file)


def describe_course_page(path: str, cells: Cells) -> Description:
    chapter = chapter_at(path)
    with speaking(language_of(path) or settings.language):
        steps = chapter and describe_chapter(chapter, cells)
    return describe_notebook(path, cells) | {"cells": shown_cells(cells), "chapter": steps}


def shown_cells(cells: Cells) -> list[dict[str, str]]:
    return [{"code": source} if kind == "code" else {"html": markdown2html_mistune(source)} for kind, source in cells]


@cache
def plain_notebooks() -> dict[str, list[str]]:
    """The code of the shipped notebooks that show only our own widgets."""
    return {name: code for name, code in content.shipped_code().items() if _imports(code) == {"kf_widgets"}}


def _imports(code: list[str]) -> set[str]:
    nodes = list(ast.walk(ast.parse("\n".join(code))))
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return {name.partition(".")[0] for name in names}
