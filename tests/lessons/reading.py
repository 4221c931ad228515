"""What a learner reads as they go along a track, and whether it says a rule."""

import re
import tomllib
from pathlib import Path

from kf_widgets.lessons.sessions import begin
from kf_widgets.text.language import settings
from tests.lessons.lessons import KINDS, finish
from tests.notebooks.reading import TUTORIALS, cells, source

SAID = tomllib.loads(Path(__file__).with_name("said.toml").read_text("utf-8"))
SAID_IN = ("en", "pl")


def says(text, rule):
    return bool(re.search(SAID[rule][SAID_IN.index(settings.language)], text.replace("**", ""), re.IGNORECASE))


def _on(page):
    return "".join(f"{each.text}\n" for each in page.paragraphs)


def _pages(lesson):
    session = begin(lesson)
    pages = [f"{lesson.words('title')}\n", _on(session.page())]
    session.on_change = lambda: pages.append(_on(session.page()))
    finish(session)
    return "".join(pages[:2]), "".join(pages[2:])


def reading(chapters):
    """Each lesson, with all that has been read when it opens, and when it ends. No hint or mistake is counted on."""
    read = ""
    for chapter in chapters:
        lessons = {f'kf.exercise("{each.id}")': each for each in chapter.lessons if isinstance(each, KINDS)}
        for cell in cells(TUTORIALS / settings.language / chapter.notebook):
            if lesson := lessons.get(source(cell)):
                opening, rest = _pages(lesson)
                yield lesson, read + opening, read + opening + rest
                read += opening + rest
            elif cell["cell_type"] == "markdown":
                read += f"{source(cell)}\n"
