"""The places on the bar, what a notebook's path tells of its language and its place, and where the learner is."""

from __future__ import annotations

from pathlib import PurePosixPath

from kf_widgets.lessons.bookmark import bookmark
from kf_widgets.lessons.course.outline import FULL_GAME, PUZZLES, Chapter, chapter_named
from kf_widgets.lessons.going_on import note_place
from kf_widgets.text.catalogue import LANGUAGES

TUTORIALS, EXAMPLES = "tutorials", "rules_examples"
HOME = "learn"
# For each place, the folder and name of its notebook.
PLACES = {
    HOME: (TUTORIALS, "map"),
    "play": (TUTORIALS, FULL_GAME.name),
    "puzzles": (TUTORIALS, "puzzles"),
    "ask": (EXAMPLES, "00-index"),
    "lab": (EXAMPLES, "lab"),
    "cards": (TUTORIALS, "cards"),
}
_PLACE_BY_NOTEBOOK = {notebook: place for place, notebook in PLACES.items()}
_PLACE_BY_NOTEBOOK |= {(TUTORIALS, each.name): "puzzles" for each in PUZZLES} | {(TUTORIALS, "glossary"): "ask"}
_PLACE_BY_FOLDER = {TUTORIALS: HOME, EXAMPLES: "ask"}


def path_to(place: str, language: str) -> str:
    folder, name = PLACES[place]
    return f"{folder}/{language}/{name}.ipynb"


def path_to_chapter(chapter: Chapter, language: str) -> str:
    return f"{TUTORIALS}/{language}/{chapter.notebook}"


def language_of(path: str) -> str | None:
    return next((part for part in PurePosixPath(path).parent.parts if part in LANGUAGES), None)


def twin_of(path: str, language: str) -> str:
    """The path that the notebook's translation has, if there is one."""
    own = language_of(path)
    return "/".join(language if part == own else part for part in path.split("/"))


def place_of(path: str) -> str | None:
    folder = path.partition("/")[0]
    return _PLACE_BY_NOTEBOOK.get((folder, PurePosixPath(path).stem)) or _PLACE_BY_FOLDER.get(folder)


def chapter_at(path: str) -> Chapter | None:
    """A chapter without lessons is an ordinary page."""
    chapter = chapter_named(PurePosixPath(path).stem) if path.startswith(f"{TUTORIALS}/") else None
    return chapter if chapter and chapter.lesson_ids else None


def remember_place(chapter_name: str, step: str) -> str:
    """Gives a message if that can't be done, and else ""."""
    if chapter := chapter_named(chapter_name):
        note_place(chapter, step if step in chapter.lesson_ids else "")
    return bookmark().take_news()
