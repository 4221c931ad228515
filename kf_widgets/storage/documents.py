"""A file of the user's that several notebooks share, and that may be damaged, too new or impossible to write."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial, reduce
from threading import RLock
from typing import Generic, Literal, NamedTuple, TypeVar

from kf_widgets.storage.formats import DamagedFile, Format, FromNewerVersion, TooBigToStore
from kf_widgets.storage.store import Store, TentativeStore, names_beside
from kf_widgets.text.language import say

T = TypeVar("T")
TroubleKind = Literal["damaged", "newer", "unreadable", "cannot_save"]


class Trouble(NamedTuple):
    kind: TroubleKind
    text: str


class Document(Generic[T]):
    """Each change is made to the file as it is at that moment, so notebooks never undo each other's.

    Nothing here raises: a damaged file is set aside, a newer version's is left alone, a change that can't be saved is
    tried again with the next, and `take_troubles` says so. Values are shared, so nobody may alter one in place.
    No file reads as `empty`, and the value None removes the file. Many documents can share one `lock`.
    """

    def __init__(self, store: Store, name: str, format: Format[T], empty: T, lock: str | None = None) -> None:
        self.name = name
        self.cause = ""
        """Why the latest read or change that failed did so, in a few words. A newer version's file gives none."""
        self._store, self._format, self._empty = store, format, empty
        self._lock_name = lock or name
        self._unsaved: list[Callable[[T], T]] = []
        self._troubles: dict[TroubleKind, str] = {}
        self._told: set[TroubleKind] = set()
        self._latest: tuple[bytes, T] | None = None
        self._threads = RLock()

    @property
    def where(self) -> str:
        return self._store.where(self.name)

    def read(self) -> T:
        """With the changes that are still unsaved."""
        with self._threads:
            try:
                try:
                    value = self._stored()
                except DamagedFile:
                    with self._store.lock(self._lock_name):
                        value = self._stored_or_set_aside()
            except (FromNewerVersion, OSError) as error:
                self._report("unreadable", error)
                value = self._empty
            return self._with_unsaved(value)

    def peek(self) -> T:
        """For a caller that has nobody to tell of troubles: a damaged file stays for `read` to find."""
        with self._threads, suppress(DamagedFile, FromNewerVersion, OSError):
            return self._stored()
        return self._empty

    def change(self, change: Callable[[T], T], redo: Callable[[], object] | None = None) -> bool:
        """Says whether it is saved. A change that gives back the very value that it got writes nothing.

        If a `TentativeStore` drops the write, the changes are made again, or `redo` is called in their place.
        """
        with self._threads:
            self._unsaved.append(change)
            try:
                with self._store.lock(self._lock_name):
                    stored = self._stored_or_set_aside()
                    if (value := self._with_unsaved(stored)) is not stored:
                        self._write(value)
                        self._stand_by(redo)
            except (FromNewerVersion, TooBigToStore, OSError) as error:
                self._report("cannot_save", error)
                return False
            self._unsaved.clear()
            return True

    def replace(self, value: T) -> bool:
        with self._threads:
            self._unsaved.clear()
            return self.change(lambda _: value, redo=partial(self.replace, value))

    def take_troubles(self) -> list[Trouble]:
        """What has gone wrong since this was last asked."""
        with self._threads:
            troubles, self._troubles = self._troubles, {}
        return [Trouble(kind, text) for kind, text in troubles.items()]

    def take_news(self) -> str:
        """The same in words, or "". A trouble that lasts is told once."""
        news = [each for each in self.take_troubles() if each.kind not in self._told]
        self._told.update(each.kind for each in news if each.kind != "damaged")
        return " ".join(each.text for each in news)

    def _stored(self) -> T:
        data = self._store.read(self.name, self._format.most_bytes + 1)
        if data is None:
            return self._empty
        if self._latest is None or self._latest[0] != data:
            self._latest = data, self._format.decode(data)
        return self._latest[1]

    def _stored_or_set_aside(self) -> T:
        """Only under the lock, or it could set aside a good file that another notebook has just written."""
        try:
            return self._stored()
        except DamagedFile as cause:
            aside = next(name for name in names_beside(self.name, "damaged") if self._store.read(name, 0) is None)
            self._store.rename(self.name, aside)
            self._tell("damaged", aside, cause)
            return self._empty

    def _with_unsaved(self, value: T) -> T:
        return reduce(lambda so_far, change: change(so_far), self._unsaved, value)

    def _write(self, value: T) -> None:
        if value is None:
            self._store.remove(self.name)
        else:
            data = self._format.encode(value)
            self._store.write(self.name, data)
            self._latest = data, value

    def _stand_by(self, redo: Callable[[], object] | None) -> None:
        if isinstance(self._store, TentativeStore):
            for each in [redo] if redo else [partial(self.change, change) for change in self._unsaved]:
                self._store.if_overtaken(self.name, each, alone=each is redo)

    def _report(self, kind: TroubleKind, error: Exception) -> None:
        cause = getattr(error, "strerror", None) or error
        self.cause = str(cause)
        self._tell("newer" if isinstance(error, FromNewerVersion) else kind, self.name, cause)

    def _tell(self, kind: TroubleKind, name: str, cause: object) -> None:
        self._troubles[kind] = say(f"{self._format.words}.{kind}", path=self._store.where(name), name=name, cause=cause)
