"""The user's files in a browser: a mirror of those in its database, which pages/saving.js brings into step."""

from __future__ import annotations

import json
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from posixpath import dirname
from typing import NamedTuple

Task = Callable[[], object]


class StoredFile(NamedTuple):
    data: bytes
    written: float


class BrowserStore:
    """A `TentativeStore`. Writing never fails: what the database doesn't take stays here until it does."""

    def __init__(self) -> None:
        self.writes = 0
        self._saved: dict[str, StoredFile] = {}
        # None stands for a removal.
        self._unsaved: dict[str, StoredFile | None] = {}
        self._redos: dict[str, list[Task]] = {}
        self._after_saving: list[Task] = []

    def read(self, name: str, most: int) -> bytes | None:
        file = self._file(name)
        return file.data[:most] if file else None

    def write(self, name: str, data: bytes) -> None:
        self._put(name, StoredFile(data, time.time()))

    def remove(self, name: str) -> None:
        self._put(name, None)

    def rename(self, name: str, new_name: str) -> None:
        if not (file := self._file(name)):
            raise FileNotFoundError(name)
        self._put(new_name, file)
        self._put(name, None)

    def list(self, folder: str) -> dict[str, float]:
        files = (self._saved | self._unsaved).items()
        return {name: file.written for name, file in files if file and dirname(name) == folder}

    def backdate(self, name: str, written: float) -> None:
        if file := self._file(name):
            self._put(name, file._replace(written=written))

    def lock(self, name: str) -> AbstractContextManager[None]:
        """It would stall the other tabs for as long as Python runs here."""
        return nullcontext()

    def where(self, name: str) -> str:
        return name

    def if_overtaken(self, name: str, redo: Task, alone: bool = False) -> None:
        if alone:
            self._redos.pop(name, None)
        self._redos.setdefault(name, []).append(redo)

    def after_saving(self, task: Task) -> None:
        self._after_saving.append(task)

    def _file(self, name: str) -> StoredFile | None:
        return self._unsaved.get(name, self._saved.get(name))

    def _put(self, name: str, file: StoredFile | None) -> None:
        self._unsaved[name] = file
        self.writes += 1

    # The database's side. It speaks JSON, in the shapes of pages/saving_shapes.d.ts.

    def unsaved(self) -> str:
        """As `Writes`."""
        return json.dumps({name: file and _for_the_database(file) for name, file in self._unsaved.items()})

    def mark_saved(self) -> None:
        self._saved = {name: file for name, file in (self._saved | self._unsaved).items() if file}
        self._unsaved, self._redos = {}, {}

    def go_on(self) -> bool:
        """Do what has waited for the save, whether or not that worked. False if nothing has."""
        tasks, self._after_saving = self._after_saving, []
        for task in tasks:
            task()
        return bool(tasks)

    def take_in(self, news: str) -> None:
        """`News` of what other tabs have done. Their files replace ours, and our changes are made again on them."""
        told = json.loads(news)
        if told["anew"]:
            self._offer_everything()
        changed = {name: _from_the_database(**file) for name, file in told["changed"].items()}
        before, self._saved = self._saved, {name: changed.get(name) or self._saved[name] for name in told["names"]}
        redos: list[Task] = []
        for name in [name for name in self._unsaved if self._saved.get(name) != before.get(name)]:
            ours, its_redos = self._unsaved.pop(name), self._redos.pop(name, [])
            # A write that the database was too slow to confirm comes back as news.
            if ours != self._saved.get(name):
                redos += its_redos
        for redo in redos:
            redo()

    def _offer_everything(self) -> None:
        """The database was deleted, so nothing is saved any more. Other open tabs will offer their copies too."""
        for name, file in self._saved.items():
            self._unsaved.setdefault(name, file)
            self._redos.setdefault(name, []).insert(0, partial(self._restore, name, file))
        self._saved = {}

    def _restore(self, name: str, file: StoredFile) -> None:
        theirs = self._file(name)
        if not theirs or theirs.written < file.written:
            self._put(name, file)
            self.if_overtaken(name, partial(self._restore, name, file))


def _for_the_database(file: StoredFile) -> dict[str, object]:
    return {"text": file.data.decode(errors="surrogateescape"), "written": file.written}


def _from_the_database(text: str, written: float) -> StoredFile:
    return StoredFile(text.encode(errors="surrogateescape"), written)
