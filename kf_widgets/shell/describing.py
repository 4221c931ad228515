"""What the page's scripts are told of a notebook, in the current language. page.d.ts has the same shapes."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from pathlib import PurePosixPath
from typing import Any

from kf_widgets.lessons.bookmark import bookmark
from kf_widgets.lessons.course.outline import CHAPTERS, LATER_CHAPTERS, NUMBERED_CHAPTERS, START, TRACKS, Chapter
from kf_widgets.lessons.going_on import ENDING, chapters_after, learners_track, only_track_of
from kf_widgets.lessons.progress import progress
from kf_widgets.shell.places import PLACES, path_to, path_to_chapter, place_of, twin_of
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, render, section
from kf_widgets.text.language import say, settings

Description = dict[str, Any]
# The type and the source of each.
Cells = Sequence[tuple[str, str]]

_HEADING = re.compile(r"^#{1,6} +(.+)", re.MULTILINE)


def describe_bar(exists: Callable[[str], bool]) -> Description:
    """`exists` says whether there is a notebook at a path. A language may lack some, and then borrows the English."""

    def notebook(place: str) -> str:
        return next(filter(exists, [path_to(place, settings.language)]), path_to(place, FALLBACK))

    places = [{"id": place, "label": say(f"shell.places.{place}"), "path": notebook(place)} for place in PLACES]
    others = [
        {"code": code, "name": render("language.name", code, {})} for code in LANGUAGES if code != settings.language
    ]
    words = {key.removeprefix("shell.words."): say(key) for key in section("shell", FALLBACK) if ".words." in key}
    return {"language": settings.language, "places": places, "other_languages": others, "words": words}


def describe_page(path: str, cells: Cells, exists: Callable[[str], bool]) -> Description:
    headings = (_HEADING.search(source) for kind, source in cells if kind == "markdown")
    title = next((re.sub(r"[*`]", "", heading[1]).strip() for heading in headings if heading), PurePosixPath(path).stem)
    twins = {code: twin for code in LANGUAGES if (twin := twin_of(path, code)) != path and exists(twin)}
    return describe_bar(exists) | {"path": path, "title": title, "place": place_of(path), "twins": twins}


def describe_chapter(chapter: Chapter, cells: Cells) -> Description | None:
    """A step is a lesson with the cells that lead up to it. None if the notebook doesn't hold the chapter's lessons."""
    finished, steps = progress().read().finished, []
    for lesson, title in chapter.lesson_titles.items():
        call = f'kf.exercise("{lesson}")'
        at = next((index for index, (kind, source) in enumerate(cells) if kind == "code" and call in source), None)
        if at is None:
            return None
        steps.append({"id": lesson, "title": title, "done": lesson in finished, "last_cell": at})
    steps.append({"id": ENDING, "title": say("shell.chapter.ending"), "done": False, "last_cell": len(cells) - 1})

    track = only_track_of(chapter) or learners_track(bookmark().read(), finished)
    track = track if chapter in TRACKS[track] else "whole"
    is_later = chapter in LATER_CHAPTERS
    track_title = say("map.later" if is_later else f"shell.tracks.{track}")
    on_track = {lesson for each in (LATER_CHAPTERS if is_later else TRACKS[track]) for lesson in each.lesson_ids}
    elsewhere = len(finished & on_track - set(chapter.lesson_ids))
    return {
        "name": chapter.name,
        "title": chapter.title,
        "kicker": _kicker(chapter, track),
        "steps": steps,
        "track": {"title": track_title, "done_elsewhere": elsewhere, "total": len(on_track)},
        "next": _next_chapters(chapter, track),
        # Its numbers change as the learner goes on, so the page fills them in.
        "words": {name: say(f"shell.chapter.{name}", n="{n}", total="{total}") for name in CHAPTER_WORDS},
    }


CHAPTER_WORDS = ("lesson", "done", "all_done", "some_left", "count", "previous", "next", "lessons", "home")


def _kicker(chapter: Chapter, track: str) -> str:
    if chapter in LATER_CHAPTERS or (chapter in CHAPTERS and track == "whole"):
        return say("shell.chapter.number", n=NUMBERED_CHAPTERS.index(chapter) + 1, total=len(NUMBERED_CHAPTERS))
    return say("map.short_track")


def _next_chapters(chapter: Chapter, track: str) -> list[Description]:
    """The first chapter ends at the fork between the tracks."""
    if chapter == START:
        labelled = [(say(f"shell.tracks.{name}"), each[1]) for name, each in TRACKS.items()]
    else:
        labelled = [(say("shell.chapter.next_chapter", title=x.title), x) for x in chapters_after(chapter, track)[:1]]
    return [{"label": label, "path": path_to_chapter(each, settings.language)} for label, each in labelled]
