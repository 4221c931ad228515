"""A page for each notebook, which has its text and says what its cells are."""

from __future__ import annotations

import html
import json
import re
import textwrap
from pathlib import Path, PurePosixPath

from jinja2 import Environment, FileSystemLoader

from kf_widgets.launcher import content
from kf_widgets.launcher.live_page import plain_notebooks, shown_cells
from kf_widgets.launcher.notebooks import written_cells
from kf_widgets.shell.describing import Cells, Description, describe_chapter, describe_page
from kf_widgets.shell.places import HOME, chapter_at, language_of, path_to
from kf_widgets.site.building.home_screen import THEME_COLOUR
from kf_widgets.site.building.versions import FORMAT, RECORD
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, section
from kf_widgets.text.language import say, settings, speaking

PAGES = Path(__file__).parent.with_name("pages")
TEMPLATES = Environment(loader=FileSystemLoader([PAGES, content.PAGES]), autoescape=True, keep_trailing_newline=True)

_NOTEBOOK_LINK = re.compile(r'(href="[^":]*)\.ipynb')
_PARAGRAPH, _TAG = re.compile(r"<p>(.+?)</p>", re.DOTALL), re.compile(r"<[^>]*>")
_LONGEST_SUMMARY = 200
# The pages that run no Python speak every language at once.
_WORDS_OF_PLAIN_PAGES = (
    *("name", "about", "begin", "needs_scripts", "not_found", "check_address", "go_home", "made_with"),
    *("words.licences", "words.unofficial"),
)


def page_name(notebook: str) -> str:
    return PurePosixPath(notebook).with_suffix(".html").as_posix()


def _to_read(notebook: Path) -> Cells:
    """A notebook that is about its code is shown with that code and its stored results, and is not run."""
    cells = [("markdown", f"> {say('site.only_to_read')}")]
    for cell in json.loads(notebook.read_text("utf-8"))["cells"]:
        source = "".join(cell["source"])
        outputs = (each.get("text") or each.get("data", {}).get("text/plain", "") for each in cell.get("outputs", ()))
        printed = (f"<pre class='kf-printed'>{html.escape(''.join(text))}</pre>" for text in outputs)
        code = "\n\n".join([f"```python\n{source}\n```", *printed])
        cells.append(("markdown", code if cell["cell_type"] == "code" else source))
    return [cells[1], cells[0], *cells[2:]]


def _described(path: str, notebook: Path) -> Description:
    """As a newcomer sees it. The browser's Python adds what the learner has done."""
    cells = written_cells(notebook.read_bytes()) if path in plain_notebooks() else _to_read(notebook)
    shown = [{kind: _linked(text) if kind == "html" else text for kind, text in x.items()} for x in shown_cells(cells)]
    chapter = chapter_at(path)
    page = describe_page(path, cells, content.shipped_notebooks().__contains__)
    # The page fills in the percentage.
    page["words"] |= {
        key.rpartition(".")[2]: say(key, percent="{percent}") for key in section("site", FALLBACK) if ".words." in key
    }
    return page | {"cells": shown, "chapter": chapter and describe_chapter(chapter, cells)}


def _linked(markup: str) -> str:
    return _NOTEBOOK_LINK.sub(r"\1.html", markup)


def _summary(page: Description) -> str:
    """For a chat's preview of a link: the page's opening paragraph, if it has one before any widget."""
    opening = _PARAGRAPH.search(page["cells"][0].get("html", ""))
    text = html.unescape(_TAG.sub("", opening[1])) if opening else ""
    # Links to other pages may follow a dot.
    return textwrap.shorten(text.partition(" · ")[0], _LONGEST_SUMMARY, placeholder="…") or say("site.about")


def write_pages(site: Path, app: str, licences: dict[str, str]) -> None:
    """`app` is the folder of this version's scripts."""
    for path, notebook in content.shipped_notebooks().items():
        with speaking(language_of(path) or FALLBACK):
            page = _described(path, notebook)
            head = {"title": page["title"], "description": _summary(page), "root": "../" * path.count("/")}
            _write(site / page_name(path), "page.html.j2", page=page, app=app, **head)
    with speaking(FALLBACK):
        shared = {"ways_in": {x: _way_in(x) for x in LANGUAGES}, "app": app, "description": say("site.about")}
        _write(site / "index.html", "index.html.j2", title=say("site.name"), **shared)
        _write(site / "licences.html", "licences.html.j2", title=say("site.words.licences"), notices=licences, **shared)
        _write(site / "404.html", "404.html.j2", title=say("site.not_found"), record=RECORD, format=FORMAT, **shared)


def _way_in(language: str) -> Description:
    with speaking(language):
        first = content.first_notebook(language) or content.first_notebook(FALLBACK) or ""
        home = path_to(HOME, language_of(first) or FALLBACK)
        words = {key.rpartition(".")[2]: say(f"site.{key}") for key in _WORDS_OF_PLAIN_PAGES}
        return words | {"first": page_name(first), "home": page_name(home)}


def _write(path: Path, template: str, **values: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    text = TEMPLATES.get_template(template).render(
        values, say=say, language=settings.language, theme_colour=THEME_COLOUR
    )
    path.write_text(text, "utf-8", newline="\n")
