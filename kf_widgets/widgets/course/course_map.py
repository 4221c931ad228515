"""`CourseMap`: the chapters, what is done, and where to go on."""

from __future__ import annotations

from typing import Any

from kf_widgets.decks.shelf import NEWEST
from kf_widgets.lessons.course.outline import (
    BEGINNERS_LESSONS,
    CHAPTERS,
    LATER_CHAPTERS,
    NUMBERED_CHAPTERS,
    PARTS,
    SHORT_TRACK,
    Chapter,
)
from kf_widgets.lessons.going_on import WayOn, has_begun, ways_on
from kf_widgets.lessons.review import outlook
from kf_widgets.lessons.schedule import today
from kf_widgets.puzzles.daily import todays_offer
from kf_widgets.text.language import say, settings
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.course.following_progress import FollowingProgress
from kf_widgets.widgets.course.notebook_folder import notebook_folder
from kf_widgets.widgets.course.progress_desk import ProgressDesk


class CourseMap(FollowingProgress):
    """It follows this notebook's lessons at once, and other notebooks' whenever its page comes back into view."""

    def __init__(self) -> None:
        self._news = ""
        self._desk = ProgressDesk(self.send)
        super().__init__(_module="map.js")

    def _language_changed(self, change: object) -> None:
        self._desk.notice = None
        super()._language_changed(change)

    def _receive(self, message: dict[str, Any]) -> None:
        self._desk.receive(message)

    def describe(self) -> Parts:
        record, folder = self._progress.read(), notebook_folder()
        self._news = self._progress.take_news() or self._news
        course, ahead = BEGINNERS_LESSONS, outlook(record)
        done = len(record.finished.intersection(course))
        review = say("map.review_owed", n=len(ahead.due)) if ahead.due else say("map.review")
        ways = ways_on()
        go_on = "map.go_on" if has_begun() else "map.begin"

        def link(notebook: str, label: str) -> Parts:
            return {"label": label, "href": folder and f"{folder}/{notebook}"}

        def way_on(way: WayOn) -> Parts:
            label = say(go_on, title=way.chapter.title)
            return link(way.chapter.notebook, label) | {"detail": way.detail, "query": way.query}

        def tile(chapter: Chapter) -> Parts:
            lessons = [{"title": name, "done": each in record.finished} for each, name in chapter.lesson_titles.items()]
            count = say("map.count", n=sum(each in record.finished for each in chapter.lesson_ids), total=len(lessons))
            marks = {
                "next": any(way.chapter == chapter for way in ways[:1]),
                "short": chapter in SHORT_TRACK,
                "id": chapter.name,
            }
            number = NUMBERED_CHAPTERS.index(chapter) + 1 if chapter in NUMBERED_CHAPTERS else None
            return link(chapter.notebook, chapter.title) | marks | {"lessons": lessons, "count": count, "n": number}

        return {
            "language": settings.language,
            "words": {name: say(f"map.{name}") for name in ("title", "short_track", "short_track_is", "all_done")},
            "total": {"share": done / len(course), "label": say("map.count", n=done, total=len(course))},
            "next": way_on(ways[0]) if ways else None,
            "other_ways": [*map(way_on, ways[1:])],
            "parts": [{"title": say(f"map.parts.{name}"), "tiles": [*map(tile, part)]} for name, part in PARTS.items()],
            "later": {"title": say("map.later"), "detail": say("map.later_is"), "tiles": [*map(tile, LATER_CHAPTERS)]},
            "short": [*map(tile, SHORT_TRACK)],
            "puzzle": link("puzzles.ipynb", say("puzzles.page.today")) | {"detail": todays_offer(record, today())},
            "review": link("review.ipynb", review) | {"detail": ahead.summary(), "due": bool(ahead.due)},
            "decks": link("cards.ipynb", say("map.decks")) | {"detail": say("map.decks_is"), "query": {"deck": NEWEST}},
            "glossary": link("glossary.ipynb", say("map.glossary")) | {"detail": say("map.glossary_is")},
            "plan": link("teaching-plan.ipynb", say("map.plan")) | {"detail": say("map.plan_is")},
            "desk": self._desk.describe(),
            "news": self._news,
        }

    def __repr__(self) -> str:
        lines = (f"{number}. {chapter.title}" for number, chapter in enumerate(CHAPTERS, 1))
        return "\n".join([say("map.title"), *lines])
