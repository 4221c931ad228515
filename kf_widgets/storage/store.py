"""What the package needs of a place that keeps the user's files. It speaks of names and bytes, as a browser can."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager
from itertools import count
from posixpath import splitext
from typing import Protocol, runtime_checkable

# Our own files, as against those that the user may want to open.
PRIVATE_FOLDER = ".kf-widgets"


class Store(Hashable, Protocol):
    """A name is like "progress.json" or ".kf-widgets/games/1.json". Whatever can't be done raises OSError."""

    def read(self, name: str, most: int) -> bytes | None:
        """The first `most` bytes, or None if there is no such file."""

    def write(self, name: str, data: bytes) -> None:
        """All of it or nothing."""

    def remove(self, name: str) -> None:
        """A file that is not there is no error."""

    def rename(self, name: str, new_name: str) -> None: ...

    def list(self, folder: str) -> dict[str, float]:
        """The whole name of each file in the folder, and when it was written, in seconds since 1970."""

    def backdate(self, name: str, written: float) -> None:
        """Have `list` give this time for a file that has just been written, as for one from another device."""

    def lock(self, name: str) -> AbstractContextManager[None]:
        """Keep out all others who ask for the lock of this name, in any notebook."""

    def where(self, name: str) -> str:
        """How to tell the user where the file is."""


@runtime_checkable
class TentativeStore(Protocol):
    """A store that saves only once Python is idle. Another tab's write can overtake ours, which is then dropped."""

    def if_overtaken(self, name: str, redo: Callable[[], object], alone: bool = False) -> None:
        """How to make the latest write again, on that tab's file. With `alone`, earlier ones needn't be."""

    def after_saving(self, task: Callable[[], object]) -> None: ...


def after_saving(store: Store, task: Callable[[], object]) -> None:
    """For a slow task, which must not hold up the saving of what has just been written."""
    if isinstance(store, TentativeStore):
        store.after_saving(task)
    else:
        task()


def names_beside(name: str, label: str) -> Iterator[str]:
    """For `notes.json`: `notes.label.json`, `notes.label-2.json` and so on."""
    stem, suffix = splitext(name)
    yield f"{stem}.{label}{suffix}"
    for number in count(2):
        yield f"{stem}.{label}-{number}{suffix}"
