"""What a learner has finished, got wrong and solved, kept in one file that all their notebooks share."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Mapping
from datetime import date
from functools import cache
from typing import NamedTuple, TypeVar

from kf_widgets.lessons.schedule import RuleHistory, Stamp, stamp_after, today
from kf_widgets.storage.documents import Document
from kf_widgets.storage.folder import users_store
from kf_widgets.storage.formats import Fields, Format, indented
from kf_widgets.storage.store import Store
from kf_widgets.text.errors import KeyForgeError

T = TypeVar("T")


class FirstTry(NamedTuple):
    time: float
    """In seconds since 1970."""
    solved: bool
    difficulty: float
    """The puzzle's, at that time."""


class ProgressRecord(NamedTuple):
    """It only grows, so any two merge. Ids that this version doesn't know are kept, as they may be a later course's."""

    finished: frozenset[str] = frozenset()
    rules: Mapping[str, RuleHistory] = {}
    """Each rule that was ever got wrong."""
    puzzles: Mapping[str, FirstTry] = {}
    solved_puzzles: frozenset[str] = frozenset()
    """At any try."""
    puzzle_days: frozenset[str] = frozenset()
    """The ISO dates on which that day's puzzle was solved."""

    @property
    def to_review(self) -> dict[str, str]:
        """For each rule that is still to come back, the lesson in which it was last missed."""
        return {rule: history.lesson for rule, history in self.rules.items() if not history.learned}

    def merged(self, other: ProgressRecord) -> ProgressRecord:
        """The same in any order, and however often it is done."""
        return ProgressRecord(
            self.finished | other.finished,
            _united(self.rules, other.rules, RuleHistory.merged),
            _united(self.puzzles, other.puzzles, min),
            self.solved_puzzles | other.solved_puzzles,
            self.puzzle_days | other.puzzle_days,
        )


def _united(one: Mapping[str, T], other: Mapping[str, T], settle: Callable[[T, T], T]) -> dict[str, T]:
    return {**one, **other, **{key: settle(one[key], other[key]) for key in one.keys() & other.keys()}}


def _read_ids(ids: object) -> frozenset[str]:
    if not isinstance(ids, list) or not all(isinstance(each, str) for each in ids):
        raise ValueError(ids)
    return frozenset(ids)


def _read_stamp(fields: Fields) -> Stamp:
    match fields:
        case {"order": int(order) | float(order), "day": str(day)} if math.isfinite(order):
            return Stamp(int(order), date.fromisoformat(day))
    raise ValueError(fields)


def _read_history(fields: Fields) -> RuleHistory:
    match fields:
        case {"missed": missed, "lesson": str(lesson), "right": list(right)}:
            history = RuleHistory(_read_stamp(missed), lesson, frozenset(map(_read_stamp, right)))
            return history.merged(history)
    raise ValueError(fields)


def _read_try(fields: Fields) -> FirstTry:
    first = FirstTry(*(fields[name] for name in FirstTry._fields))
    if not (isinstance(first.solved, bool) and math.isfinite(first.time) and math.isfinite(first.difficulty)):
        raise ValueError(fields)
    return first


def _read(fields: Fields) -> ProgressRecord:
    return ProgressRecord(
        _read_ids(fields["finished"]),
        {rule: _read_history(each) for rule, each in fields["rules"].items()},
        {puzzle: _read_try(each) for puzzle, each in fields["puzzles"].items()},
        _read_ids(fields["solved_puzzles"]),
        frozenset(date.fromisoformat(day).isoformat() for day in _read_ids(fields["puzzle_days"])),
    )


def _write_stamp(stamp: Stamp) -> Fields:
    return {"order": stamp.order, "day": stamp.day.isoformat()}


def _write(record: ProgressRecord) -> Fields:
    rules = {
        rule: {"missed": _write_stamp(missed), "lesson": lesson, "right": [*map(_write_stamp, sorted(right))]}
        for rule, (missed, lesson, right) in sorted(record.rules.items())
    }
    return {
        "finished": sorted(record.finished),
        "rules": rules,
        "puzzles": {puzzle: first._asdict() for puzzle, first in sorted(record.puzzles.items())},
        "solved_puzzles": sorted(record.solved_puzzles),
        "puzzle_days": sorted(record.puzzle_days),
    }


def _from_version_1(fields: Fields) -> Fields:
    """Its misses have no time, so they count as older than any answer that has one."""
    long_ago = {"order": 0, "day": "1970-01-01"}
    rules = {rule: {"missed": long_ago, "lesson": lesson, "right": []} for rule, lesson in fields["to_review"].items()}
    return {"finished": fields["finished"], "rules": rules, "puzzles": {}, "solved_puzzles": [], "puzzle_days": []}


FORMAT = Format(
    version=2,
    # An older kernel that is still running would set a larger file aside as damaged.
    most_bytes=1_000_000,
    read=_read,
    write=_write,
    words="progress",
    migrations={1: _from_version_1},
    layout=indented,
)


class CourseProgress:
    def __init__(self, store: Store) -> None:
        self.watchers: list[Callable[[], None]] = []
        self.document = Document(store, "progress.json", FORMAT, ProgressRecord())

    def read(self) -> ProgressRecord:
        return self.document.read()

    def read_whole(self) -> ProgressRecord:
        """For moving it: `read` gives a file that can't be read as empty, and this refuses."""
        record = self.read()
        if troubles := [each.text for each in self.document.take_troubles() if each.kind != "cannot_save"]:
            raise KeyForgeError(" ".join(troubles))
        return record

    def merge(self, other: ProgressRecord) -> bool:
        """Says whether it is saved."""
        return self._add(lambda _: other)

    def finish(self, lesson_id: str) -> None:
        self.merge(ProgressRecord(finished=frozenset([lesson_id])))

    def miss(self, rule: str, lesson_id: str) -> None:
        """The rule's review starts over."""
        self.merge(ProgressRecord(rules={rule: RuleHistory(stamp_after(self.read().rules.get(rule)), lesson_id)}))

    def recall(self, rule: str) -> None:
        """A question on the rule was answered right. That counts only if the rule was due."""
        history = self.read().rules.get(rule)
        if history and history.days_to_wait(today()) == 0:
            self.merge(ProgressRecord(rules={rule: history._replace(right=frozenset([stamp_after(history)]))}))

    def try_puzzle(self, puzzle_id: str, solved: bool, difficulty: float) -> None:
        """Call it after every try. Only the first is kept in `puzzles`."""
        tried = ProgressRecord(solved_puzzles=frozenset([puzzle_id] if solved else []))
        first = tried._replace(puzzles={puzzle_id: FirstTry(time.time(), solved, difficulty)})
        self._add(lambda old: tried if puzzle_id in old.puzzles else first)

    def solve_puzzle_of(self, day: date) -> None:
        self.merge(ProgressRecord(puzzle_days=frozenset([day.isoformat()])))

    def take_news(self) -> str:
        return self.document.take_news()

    def tell_watchers(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    def _add(self, news: Callable[[ProgressRecord], ProgressRecord]) -> bool:
        saved = self.document.change(lambda old: old.merged(news(old)))
        self.tell_watchers()
        return saved


_progress_in = cache(CourseProgress)


def progress() -> CourseProgress:
    """The progress in the user's folder."""
    return _progress_in(users_store())
