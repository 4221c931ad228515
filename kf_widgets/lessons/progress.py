"""What a learner has finished and got wrong, kept in one file that all their notebooks share."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from kf_widgets.storage.documents import Document
from kf_widgets.storage.folder import users_store
from kf_widgets.storage.formats import Fields, Format, indented
from kf_widgets.storage.store import Store


class ProgressRecord(NamedTuple):
    """Ids that this version doesn't know are kept, since they may be a later course's."""

    finished: frozenset[str] = frozenset()
    # For each rule that was got wrong, the lesson in which that last happened.
    to_review: Mapping[str, str] = {}


def _read(fields: Fields) -> ProgressRecord:
    match fields:
        case {"finished": list(finished), "to_review": dict(to_review)}:
            if all(isinstance(each, str) for each in (*finished, *to_review.values())):
                return ProgressRecord(frozenset(finished), to_review)
    raise ValueError(fields.keys())


def _write(record: ProgressRecord) -> Fields:
    return {"finished": sorted(record.finished), "to_review": record.to_review}


FORMAT = Format(version=1, most_bytes=1_000_000, read=_read, write=_write, words="progress", layout=indented)


class CourseProgress:
    def __init__(self, store: Store) -> None:
        self.watchers: list[Callable[[], None]] = []
        self._document = Document(store, "progress.json", FORMAT, ProgressRecord())

    def read(self) -> ProgressRecord:
        return self._document.read()

    def finish(self, lesson_id: str) -> None:
        self._change(lambda old: old._replace(finished=old.finished | {lesson_id}))

    def miss(self, rule: str, lesson_id: str) -> None:
        self._change(lambda old: old._replace(to_review={**old.to_review, rule: lesson_id}))

    def master(self, rule: str) -> None:
        self._change(lambda old: old._replace(to_review={x: at for x, at in old.to_review.items() if x != rule}))

    def take_news(self) -> str:
        return self._document.take_news()

    def _change(self, change: Callable[[ProgressRecord], ProgressRecord]) -> None:
        self._document.change(change)
        for watcher in list(self.watchers):
            watcher()


_progress_in = cache(CourseProgress)


def progress() -> CourseProgress:
    """The progress in the user's folder."""
    return _progress_in(users_store())
