"""Where a learner goes on: at the lesson where they stopped, along their track, or in an unfinished game."""

from __future__ import annotations

import time
from collections.abc import Iterator
from typing import NamedTuple

from kf_widgets.lessons.bookmark import Bookmark, bookmark
from kf_widgets.lessons.course.outline import (
    CHAPTERS,
    FULL_GAME,
    GAME,
    LATER_CHAPTERS,
    LATER_LESSONS,
    PARTS,
    SHORT_TRACK,
    START,
    TRACKS,
    Chapter,
    chapter_named,
    lesson_title,
)
from kf_widgets.lessons.guided_saves import latest_guided_games
from kf_widgets.lessons.progress import progress
from kf_widgets.matches.instructions import round_of
from kf_widgets.matches.saved import SavedMatch, SavedMatches
from kf_widgets.text.language import say

ENDING = "end"


class WayOn(NamedTuple):
    chapter: Chapter
    query: dict[str, str]
    """What the chapter's address needs to open at this place."""
    detail: str
    time: float = 0
    """When the learner was last there."""


def only_track_of(chapter: Chapter) -> str | None:
    """Opening such a chapter shows which track the learner takes. From the first game on, the tracks have met."""
    tracks = [name for name, track in TRACKS.items() if chapter in track[: track.index(GAME)]]
    return tracks[0] if len(tracks) == 1 else None


def learners_track(mark: Bookmark, finished: frozenset[str]) -> str:
    """Without a bookmark, as for a learner in JupyterLab, the finished lessons tell."""
    if mark.track in TRACKS:
        return mark.track
    finished = finished.difference(LATER_LESSONS)
    short = {lesson for chapter in TRACKS["short"] for lesson in chapter.lesson_ids}
    return "short" if finished - set(START.lesson_ids) and finished <= short else "whole"


def chapters_after(chapter: Chapter, track: str) -> tuple[Chapter, ...]:
    """After the short track's last chapter come the rest of those that follow the first game in the whole course."""
    if chapter in LATER_CHAPTERS:
        return LATER_CHAPTERS[LATER_CHAPTERS.index(chapter) + 1 :]
    own = TRACKS[track if chapter in TRACKS[track] else only_track_of(chapter) or "whole"]
    return (*own[own.index(chapter) + 1 :], *(x for x in CHAPTERS[CHAPTERS.index(GAME) :] if x not in own))


def note_place(chapter: Chapter, lesson: str) -> None:
    """The learner looks at this lesson, or with "" at the chapter's ending. The later sets get no bookmark."""
    if chapter in LATER_CHAPTERS:
        return
    was_done = lesson in progress().read().finished
    place = {"chapter": chapter.name, "lesson": lesson, "was_done": was_done, "time": time.time()}
    bookmark().change(lambda old: old._replace(**place, track=only_track_of(chapter) or old.track))  # type: ignore[arg-type]


def merged_bookmarks(ours: Bookmark, theirs: Bookmark) -> Bookmark:
    """The later place, and the language that was chosen here.

    A new device opens the first chapter by itself, so a place there gives way to any further on.
    """
    latest = max(ours, theirs, key=lambda mark: (bool(mark.track) or mark.chapter not in ("", START.name), mark.time))
    return latest._replace(language=ours.language or theirs.language, track=latest.track or ours.track or theirs.track)


def has_begun() -> bool:
    return bool(bookmark().read().chapter or progress().read().finished.difference(LATER_LESSONS) or any(_games()))


def ways_on() -> list[WayOn]:
    """The latest first, and one for each chapter. The next lesson of the learner's track is always among them."""
    mark, finished = bookmark().read(), progress().read().finished.difference(LATER_LESSONS)
    track = learners_track(mark, finished)
    ways = [
        *_games(),
        *_from_bookmark(mark, track, finished),
        *_along(track, mark.track in TRACKS, finished)[:1],
    ]
    by_chapter: dict[Chapter, WayOn] = {}
    for way in ways:
        first = by_chapter.setdefault(way.chapter, way)
        by_chapter[way.chapter] = first._replace(time=max(first.time, way.time))
    return sorted(by_chapter.values(), key=lambda way: -way.time)


def way_to_the_basics() -> WayOn | None:
    """The next basic lesson of the learner's track, or None once those of either track are done."""
    finished = progress().read().finished
    basics = {"short": SHORT_TRACK[: SHORT_TRACK.index(GAME)], "whole": (*PARTS["turn"], *PARTS["cards"])}
    # Both tracks teach again what was skipped in the first chapter.
    ahead = {track: _undone(tuple(x for x in each if x != START), finished) for track, each in basics.items()}
    if not all(ahead.values()):
        return None
    mark = bookmark().read()
    opening = [] if mark.track in TRACKS else _undone((START,), finished)
    return [*opening, *ahead[learners_track(mark, finished)]][0]


def _games() -> Iterator[WayOn]:
    def standing(game: SavedMatch, turn: int) -> str:
        return say("map.game", turn=turn, keys=game.keys[0], other_keys=game.keys[1])

    for lesson, game in sorted(latest_guided_games(), key=lambda each: -each[1].time):
        if not game.over:
            # A guided game counts only the learner's turns.
            detail = f"{lesson.words('title')} · {standing(game, round_of(game.turn))}"
            yield WayOn(GAME, {"lesson": lesson.id}, detail, game.time)
    for game in [each for each in SavedMatches().listed(tidy=False)[0] if not each.over][:1]:
        yield WayOn(FULL_GAME, {"game": game.id}, standing(game, game.turn), game.time)


def _at(chapter: Chapter, lesson: str) -> WayOn:
    return WayOn(chapter, {"lesson": lesson}, lesson_title(lesson))


def _undone(chapters: tuple[Chapter, ...], finished: frozenset[str]) -> list[WayOn]:
    return [_at(chapter, lesson) for chapter in chapters for lesson in chapter.lesson_ids if lesson not in finished]


def _along(track: str, chosen: bool, finished: frozenset[str]) -> list[WayOn]:
    """A learner who has chosen a track has left the first chapter, so what they skipped there comes last."""
    later = chapters_after(START, track)
    return _undone((*later, START) if chosen else (START, *later), finished)


def _from_bookmark(mark: Bookmark, track: str, finished: frozenset[str]) -> list[WayOn]:
    """The marked lesson, or what follows it if it has been finished since."""
    chapter = chapter_named(mark.chapter)
    if chapter is None or chapter in LATER_CHAPTERS:
        return []
    lessons = chapter.lesson_ids
    onward = lessons[lessons.index(mark.lesson) :] if mark.lesson in lessons else []
    ways = [_at(chapter, each) for each in onward if each not in finished or (each == mark.lesson and mark.was_done)]
    if chapter == START and not mark.track and finished <= set(lessons):
        ways.append(WayOn(START, {"lesson": ENDING}, say("map.choose_track")))
    ways += _undone(chapters_after(chapter, track), finished)
    return [way._replace(time=mark.time) for way in ways[:1]]
