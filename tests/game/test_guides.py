"""The README and the guides lead to files and headings that exist."""

import re
from fnmatch import fnmatch
from functools import cache

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = (".ci", "benchmarks", "docs", "kf_widgets", "rules_examples", "tests", "tools", "tutorials")
CODE = re.compile(r"`([^`\n]+)`")
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
# A folder or a source file. The user's files are JSON or in a hidden folder, and ../shared is not in the repository.
PATH = re.compile(r"(?<![\w./*-])\w[\w./*-]*(?:/|\.(?:py|js|ts|css|toml|csv|md))(?![\w./*-])")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def paths():
    found = [*ROOT.iterdir(), *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))]
    return [f"/{path.relative_to(ROOT).as_posix()}" for path in found]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_every_link_leads_somewhere(page):
    for name, anchor in LINK.findall(page.read_text("utf-8")):
        target = page.parent / (name or page.name)
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


@each_page
def test_every_path_exists(page):
    """A guide may leave out the folders above, as in `rules/turn.py`."""
    named = {path.rstrip("/") for code in CODE.findall(page.read_text("utf-8")) for path in PATH.findall(code)}
    assert named
    assert [name for name in sorted(named) if not any(fnmatch(path, f"*/{name}") for path in paths())] == []
