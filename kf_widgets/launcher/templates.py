"""Our pages' templates, and how some of them take the place of Jupyter's."""

from __future__ import annotations

from jinja2 import ChoiceLoader, DictLoader, Environment, FileSystemLoader, PrefixLoader

from kf_widgets.launcher.content import PAGES
from kf_widgets.text.language import say, settings

TEMPLATES = Environment(loader=FileSystemLoader(PAGES), autoescape=True)

# Jupyter's own are in English, and tell a beginner to run commands.
MESSAGE_PAGES = {
    "login.html": '{% extends "login.html.j2" %}',
    "error.html": '{% extends "error.html.j2" %}',
    "404.html": '{% extends "error.html.j2" %}',
}


def override(templates: Environment, pages: dict[str, str]) -> None:
    """The pages can use our templates, and their own originals as "original/NAME"."""
    assert templates.loader is not None
    ours = [DictLoader(pages), FileSystemLoader(PAGES)]
    templates.loader = ChoiceLoader([*ours, PrefixLoader({"original": templates.loader}), templates.loader])
    templates.globals |= {"say": say, "language": lambda: settings.language}
