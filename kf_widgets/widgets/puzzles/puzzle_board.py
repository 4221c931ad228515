"""The board on which mined puzzles follow each other, under a strip with the streak and the rating."""

from __future__ import annotations

import time
from collections import Counter
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Any

from kf_widgets.guide import Button, Page, Paragraph
from kf_widgets.lessons import schedule
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.lessons.progress import progress
from kf_widgets.puzzles.collection import PUZZLES, find_puzzle, own_puzzles, shipped
from kf_widgets.puzzles.daily import puzzle_of, streak
from kf_widgets.puzzles.goals import KINDS
from kf_widgets.puzzles.puzzle import Puzzle
from kf_widgets.puzzles.rated_try import RatedTry, begun_tries
from kf_widgets.puzzles.rating import next_puzzle, rating_after
from kf_widgets.puzzles.record import Records
from kf_widgets.scripts.story import Story, play_out
from kf_widgets.text.errors import KeyForgeError, UnknownName
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.widgets.base.address import asked
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.base.linking import link_to, name_as_sent
from kf_widgets.widgets.course.lesson_board import LessonBoard

ANY, LATER, OWN = "any", "later", "own"
# A newcomer is told what counts until they have tried this many.
TRIES_WITH_ADVICE = 2
LATEST_CLOCK = 2**36  # in seconds since 1970, and a date that Python has
WORDS = ("label", "today", "today_short", "today_solved", "streak", "rating", "kind", "next")


class PuzzleBoard(LessonBoard):
    """With no `puzzle_id`, it is the page: it opens what the address asks for, or today's, and keeps the address."""

    module = "puzzles.js"

    def __init__(self, puzzle_id: str | None = None) -> None:
        self._first = None if puzzle_id is None else find_puzzle(puzzle_id)
        self._clock_ahead: float | None = None
        self._passed = Counter[str]()
        self._kind = (ANY if puzzle_id in PUZZLES else OWN) if self._first else asked("kind") or ANY
        wanted = None if self._first else name_as_sent(asked("puzzle") or "")
        puzzle, trouble = (self._first, "") if self._first else self._found(wanted)
        self._is_default = puzzle_id is None and puzzle.id != wanted
        super().__init__(puzzle)
        self._tell_of(trouble)

    @property
    def puzzle(self) -> Puzzle:
        return self._try.puzzle

    def next(self, kind: str | None = None) -> None:
        """Go on to a puzzle that suits the rating. A `kind`, or "any", "later" or "own", holds from then on."""
        if kind is not None and kind not in self._kinds():
            raise UnknownName(say("puzzles.unknown_kind", name=shortened(kind), kinds=", ".join(self._kinds())))
        self._kind = kind or self._kind
        self._try.give_up()
        self._open(next_puzzle(self._pool(), progress().read(), begun_tries().read(), self._passed))

    def _kinds(self) -> dict[str, str]:
        names = {ANY: say("puzzles.page.any_kind")} | {str(kind): say(f"puzzles.kinds.{kind}.name") for kind in KINDS}
        names[LATER] = say("puzzles.page.later")
        return names | ({OWN: say("puzzles.page.own")} if own_puzzles().read() else {})

    def _pool(self) -> Records:
        """The later sets' puzzles come only when they are asked for."""
        pool = {each: record for each, record in shipped().items() if bool(record.later_set) == (self._kind == LATER)}
        if self._kind == OWN:
            return own_puzzles().read() or pool
        return {each: record for each, record in pool.items() if record.challenge.kind == self._kind} or pool

    def _today(self) -> date:
        """By the browser's clock, once the page has told it."""
        if self._clock_ahead is None:
            return schedule.today()
        return datetime.fromtimestamp(time.time() + self._clock_ahead, UTC).date()

    def _found(self, puzzle_id: str | None) -> tuple[Puzzle, str]:
        """Today's stands in for one that can't be had, with the reason."""
        todays = puzzle_of(self._today())
        try:
            return find_puzzle(puzzle_id or todays), ""
        except KeyForgeError as error:
            is_there = puzzle_id in own_puzzles().read()
            return PUZZLES[todays], say(f"puzzles.page.{'broken' if is_there else 'not_found'}", cause=error)

    def _open(self, puzzle_id: str) -> None:
        self._passed[puzzle_id] += 1
        puzzle, trouble = self._found(puzzle_id)
        self._is_default = False
        self.show(puzzle)
        self._tell_of(trouble)

    def _tell_of(self, trouble: str) -> None:
        news = [trouble, progress().take_news(), own_puzzles().take_news(), begun_tries().take_news(), self._news]
        self._news = " ".join(filter(None, news))
        self._turn_page()

    def _begin(self, lesson: Lesson) -> None:
        assert isinstance(lesson, Puzzle)
        super()._begin(lesson)
        self._try, self._opened_on, self._was_missed = RatedTry(lesson), self._today(), False
        self._passed[lesson.id] = max(1, self._passed[lesson.id])
        self._done_before = lesson.id in progress().read().solved_puzzles
        # The board isn't ready to draw yet.
        session, self.session.on_change = self.session, lambda: None
        # A kept move can't tell two token creatures apart, and then the puzzle starts over.
        with suppress(KeyForgeError):
            if moves := self._try.moves_so_far():
                story = play_out(session.start, moves)
                session.game.move_to(story.now)
                self._try.follow(story)
        session.on_change = self._session_changed

    def _keep_progress(self, just_finished: bool, just_missed: bool) -> None:
        was_open, self._is_default = self._try.is_open, False
        self._try.follow(Story(self.session.start, self.session.game.moment))
        self._was_missed = was_open and not self._try.is_open
        if just_missed or just_finished:
            self._try.end(solved=not just_missed)
        # Whoever began before midnight is still solving that day's puzzle.
        for day in {self._opened_on, self._today()} if just_finished else ():
            if puzzle_of(day) == self.puzzle.id:
                progress().solve_puzzle_of(day)
        self._news = begun_tries().take_news() or self._news

    def _guide_used(self, name: str, value: int | bool | None) -> None:
        if name == "next_puzzle":
            return self.next()
        if name == "hint":
            self._try.end(solved=False)
        super()._guide_used(name, value)

    def _receive(self, message: dict[str, Any]) -> None:
        match message:
            case {"do": "clock", "now": int(now)} if 0 < now < LATEST_CLOCK:
                self._set_clock(now)
            case _:
                super()._receive(message)

    def _set_clock(self, now: int) -> None:
        """A page that has just opened on the wrong day's puzzle gets the right one. Later, the puzzle stays."""
        has_just_opened, self._clock_ahead = self._clock_ahead is None, now - time.time()
        if has_just_opened and self._is_default and self._opened_on != self._today():
            self.show(PUZZLES[puzzle_of(self._today())])
        self._turn_page()

    def _dispatch(self, message: dict[str, Any]) -> None:
        match message:
            case {"do": "next", "kind": str(kind)}:
                self.next(kind)
            case {"do": "today"} if self.puzzle.id != puzzle_of(self._today()):
                self._open(puzzle_of(self._today()))
            case _:
                super()._dispatch(message)

    @property
    def _has_a_lesson_in_view(self) -> bool:
        """The lab would be help, so it waits until the rated try is over."""
        return not self._try.is_open

    def _page(self) -> Page:
        page, puzzle, tries = self.session.page(), self.puzzle, progress().read().puzzles
        if page.frames:
            return page
        if page.ending:
            onward = Button("next_puzzle", say("puzzles.page.next"), primary=True)
            page = page._replace(buttons=[onward, *(each for each in page.buttons if each.id != "again")])
        elif self._was_missed:
            page = page._replace(paragraphs=[*page.paragraphs, Paragraph(say("puzzles.page.missed"))])
        elif self._try.is_open and len(tries) < TRIES_WITH_ADVICE and self.session.game.moment is self.session.start:
            page = page._replace(paragraphs=[*page.paragraphs, Paragraph(say("puzzles.page.rated_once"))])
        labels = [
            say("puzzles.page.today") if puzzle.id == puzzle_of(self._today()) else "",
            say(f"words.set.{puzzle.record.later_set}") if puzzle.record.later_set else "",
            say("puzzles.page.level", level=say(f"puzzles.levels.{puzzle.level}"), difficulty=puzzle.difficulty),
            say("puzzles.page.practice") if puzzle.id in tries and not page.ending else "",
        ]
        return page._replace(progress=" · ".join(filter(None, labels)))

    def describe(self) -> Parts:
        record, today, kinds = progress().read(), self._today(), self._kinds()
        rating, days = rating_after(record.puzzles), streak(record.puzzle_days, today)
        kind = self._kind if self._kind in kinds else ANY
        strip = {
            "id": self.puzzle.id,
            "words": {name: say(f"puzzles.page.{name}") for name in WORDS},
            "today": {"open": self.puzzle.id == puzzle_of(today), "solved": today.isoformat() in record.puzzle_days},
            "streak": {"days": days, "text": say("puzzles.page.days", n=days)},
            "rating": {"now": rating.now, "change": rating.latest_change_by(self.puzzle.id)},
            "kinds": [{"id": each, "label": label} for each, label in kinds.items()],
            "kind": kind,
        }
        if code := self.puzzle.record.later_set:
            strip["set"] = {"code": code, "name": say(f"words.set.{code}")}
        # Nobody else has the user's own puzzles.
        strip |= link_to("puzzles", puzzle=self.puzzle.id) if self.puzzle.id in PUZZLES else {}
        address = {"puzzle": self.puzzle.id, "kind": None if kind == ANY else kind}
        return super().describe() | {"puzzles": strip} | ({} if self._first else {"address": address})

    def __repr__(self) -> str:
        return super().__repr__() if self._first else say("puzzles.text_form")
