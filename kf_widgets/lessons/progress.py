"""What a learner has finished and got wrong, kept in one file that all their notebooks share."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from threading import RLock

from kf_widgets.files import home, locked, set_aside, write_atomically
from kf_widgets.text.language import say

FILE_NAME = "progress.json"
VERSION = 1
MOST_BYTES = 1_000_000


@dataclass
class Record:
    """Ids that this version doesn't know are kept, since they may be a later course's."""

    finished: set[str] = field(default_factory=set)
    # For each rule that was got wrong, the lesson in which that last happened.
    to_review: dict[str, str] = field(default_factory=dict)

    def encoded(self) -> bytes:
        stored = {"version": VERSION, "finished": sorted(self.finished), "to_review": self.to_review}
        return f"{json.dumps(stored, indent=1)}\n".encode()


class Damaged(Exception):
    """Its message is the cause, in words."""


class FromNewerVersion(Exception):
    pass


def read_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return Record()
    if len(data) > MOST_BYTES:
        raise Damaged(say("progress.cause.size", n=MOST_BYTES // 1_000_000))
    try:
        stored = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise Damaged(say("progress.cause.syntax", line=getattr(error, "lineno", 1))) from None
    match stored:
        case {"version": int(version) | float(version)} if version > VERSION:
            raise FromNewerVersion
        case {"version": version, "finished": list(finished), "to_review": dict(to_review)} if version == VERSION:
            if all(isinstance(each, str) for each in (*finished, *to_review.values())):
                return Record(set(finished), to_review)
    raise Damaged(say("progress.cause.fields"))


class Progress:
    """Each change is made to the file as it is at that moment, so notebooks never undo each other's.

    Nothing here raises: a change that can't be saved is remembered and tried again, and `take_news` says why.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.watchers: list[Callable[[], None]] = []
        self._unsaved: list[Callable[[Record], object]] = []
        self._news: dict[str, dict[str, object]] = {}
        self._told: set[str] = set()
        self._threads = RLock()

    def read(self) -> Record:
        with self._threads:
            try:
                record = read_record(self.path)
            except Damaged:
                record = self._save()
            except (FromNewerVersion, OSError) as trouble:
                self._report(trouble)
                record = Record()
            for change in self._unsaved:
                change(record)
            return record

    def finish(self, lesson_id: str) -> None:
        self._change(lambda record: record.finished.add(lesson_id))

    def miss(self, rule: str, lesson_id: str) -> None:
        self._change(lambda record: record.to_review.update({rule: lesson_id}))

    def master(self, rule: str) -> None:
        self._change(lambda record: record.to_review.pop(rule, None))

    def take_news(self) -> str:
        """What has gone wrong with the file since this was last asked, or ""."""
        with self._threads:
            news, self._news = self._news, {}
        return " ".join(say(f"progress.{kind}", path=self.path, **values) for kind, values in news.items())

    def _change(self, change: Callable[[Record], object]) -> None:
        with self._threads:
            self._unsaved.append(change)
            self._save()
        for watcher in list(self.watchers):
            watcher()

    def _save(self) -> Record:
        try:
            with locked(self.path):
                record = self._read_or_set_aside()
                for change in self._unsaved:
                    change(record)
                write_atomically(self.path, record.encoded())
        except (FromNewerVersion, OSError) as trouble:
            self._report(trouble)
            return Record()
        self._unsaved.clear()
        return record

    def _read_or_set_aside(self) -> Record:
        try:
            return read_record(self.path)
        except Damaged as cause:
            self._news["damaged"] = {"name": set_aside(self.path).name, "cause": str(cause)}
            return Record()

    def _report(self, trouble: Exception) -> None:
        kind = "newer" if isinstance(trouble, FromNewerVersion) else "cannot_save"
        if kind not in self._told:
            self._told.add(kind)
            self._news[kind] = {"reason": getattr(trouble, "strerror", None) or trouble}


_progress_at = cache(Progress)


def progress() -> Progress:
    """The progress in the user's folder."""
    return _progress_at(home() / FILE_NAME)
