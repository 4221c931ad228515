"""Write the index and the themed notebooks of rules_examples/ from the rulings: python -m tools.write_rulings"""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import nbformat

from kf_widgets.launcher import content
from kf_widgets.rulings import RULINGS, Ruling
from kf_widgets.rulings.themes import THEMES
from kf_widgets.text.catalogue import LANGUAGES, render
from kf_widgets.text.language import say, set_language, settings
from kf_widgets.text.rules import RULEBOOK, RULES
from tools import refresh_notebooks

FOLDER = content.ROOT / "rules_examples"
INDEX = "00-index.ipynb"
FILES = {theme: f"{number:02}-{theme}.ipynb" for number, theme in enumerate(THEMES, 1)}

# The type of a cell, and its source.
Cell = tuple[str, str]


def notebooks() -> dict[str, list[Cell]]:
    """The cells of each notebook, by its file's name, in the current language."""
    return {INDEX: [*_index()]} | {name: [*_theme(theme)] for theme, name in FILES.items()}


def _text(*paragraphs: str) -> Cell:
    return "markdown", "\n\n".join(paragraphs)


def _plain(text: str) -> str:
    return re.sub(r"([\[\]*_])", r"\\\1", text)


def _opening() -> Cell:
    return "code", f'import kf_widgets as kf\n\nkf.set_language("{settings.language}")'


def _translations(name: str) -> list[str]:
    others = (each for each in LANGUAGES if each != settings.language)
    return [f"[{render('rulings.page.language', each, {})}](../{each}/{name})" for each in others]


def _index() -> Iterator[Cell]:
    yield _text(f"# {say('rulings.index.title')}", say("rulings.index.intro", n=len(RULINGS)))
    yield _opening()
    yield "code", "kf.RULINGS"
    yield _text(say("rulings.index.trust", rulebook=RULEBOOK))
    themes = (f"- [{say(f'rulings.theme.{theme}')}]({name})" for theme, name in FILES.items())
    yield _text(say("rulings.index.themes"), "\n".join(themes))
    beside = [name for name in ("lab", "traitlets", "study") if (FOLDER / settings.language / f"{name}.ipynb").exists()]
    links = [say(f"rulings.index.{name}") for name in beside]
    links.append(say("rulings.index.glossary", glossary=f"../../tutorials/{settings.language}/glossary.ipynb"))
    links.append(say("rulings.index.course", start=f"../../{content.first_notebook(settings.language)}"))
    yield _text(say("rulings.index.more"), "\n".join(f"- {link}" for link in links), *_translations(INDEX))


def _theme(theme: str) -> Iterator[Cell]:
    yield _text(f"# {say(f'rulings.theme.{theme}')}", say("rulings.page.intro", rulebook=RULEBOOK))
    yield _opening()
    for ruling in THEMES[theme]:
        yield from _ruling(ruling)
    later = [*THEMES][[*THEMES].index(theme) + 1 :]
    onward = [f"**[{say('rulings.page.next', title=say(f'rulings.theme.{x}'))}]({FILES[x]})**" for x in later[:1]]
    yield _text(" · ".join([f"[← {say('rulings.page.index')}]({INDEX})", *onward, *_translations(FILES[theme])]))


def _ruling(ruling: Ruling) -> Iterator[Cell]:
    def words(part: str) -> str:
        return _plain(ruling.words(part))

    rules = ", ".join(_plain(RULES[rule].title) for rule in ruling.rules)
    yield _text(f"## {words('title')}")
    yield "code", f'kf.ruling("{ruling.slug}")'
    yield _text(
        f"**{words('verdict')}** {words('reason')}",
        *(f"*{_plain(caveat)}*" for caveat in ruling.caveats.values()),
        f"<small>{say('rulings.page.rules', rules=rules)}<br>{_plain(ruling.source)}</small>",
    )
    yield "code", ruling.case.code()
    yield _text(f"**{say('rulings.now_change')}** {words('change')} → {words('result')}")
    yield "code", ruling.variation.code()


def _write(path: Path, cells: list[Cell]) -> None:
    made = [
        {"cell_type": kind, "id": f"cell-{number}", "metadata": {}, "source": source}
        | ({"execution_count": None, "outputs": []} if kind == "code" else {})
        for number, (kind, source) in enumerate(cells)
    ]
    notebook = {"cells": made, "metadata": refresh_notebooks.METADATA, "nbformat": 4, "nbformat_minor": 5}
    path.parent.mkdir(exist_ok=True)
    path.write_text(nbformat.writes(nbformat.from_dict(notebook)), "utf-8")  # type: ignore[no-untyped-call]


def main() -> int:
    paths = []
    for language in LANGUAGES:
        set_language(language)
        for name, cells in notebooks().items():
            paths.append(str(FOLDER / language / name))
            _write(Path(paths[-1]), cells)
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", *paths], check=True)
    return refresh_notebooks.main(paths)


if __name__ == "__main__":
    sys.exit(main())
