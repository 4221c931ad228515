"""The store that is a folder on a disk."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from kf_widgets.storage.store import PRIVATE_FOLDER, Store
from kf_widgets.storage.writing import clear_drafts, patiently, write_atomically

HOME_VARIABLE = "KF_WIDGETS_HOME"
DEFAULT_FOLDER = "~/KeyForge-course"
LOCK_SECONDS = 3
STALE_LOCK_SECONDS = 60


def home() -> Path:
    """The folder that the launcher has named for its kernels, or else the one that it would use by default."""
    # Unlike pathlib's, this one doesn't raise for a user without a home.
    return Path(os.path.expanduser(os.environ.get(HOME_VARIABLE) or DEFAULT_FOLDER)).absolute()  # noqa: PTH111


_hosts_stores: list[Store] = []


def users_store() -> Store:
    return _hosts_stores[-1] if _hosts_stores else FolderStore(home())


@contextmanager
def storing_in(store: Store) -> Iterator[None]:
    """For a host where the user has no folder."""
    _hosts_stores.append(store)
    try:
        yield
    finally:
        _hosts_stores.pop()


@dataclass(frozen=True)
class FolderStore:
    root: Path

    def read(self, name: str, most: int) -> bytes | None:
        try:
            with (self.root / name).open("rb") as file:
                return file.read(most)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, data: bytes) -> None:
        path = self.root / name
        write_atomically(path, data)
        clear_drafts(path.parent)

    def remove(self, name: str) -> None:
        patiently(lambda: (self.root / name).unlink(missing_ok=True))

    def rename(self, name: str, new_name: str) -> None:
        patiently(lambda: (self.root / name).rename(self.root / new_name))

    def list(self, folder: str) -> dict[str, float]:
        times = {}
        for path in (self.root / folder).glob("*"):
            # Another notebook may have removed it meanwhile.
            with suppress(FileNotFoundError):
                times[path.relative_to(self.root).as_posix()] = path.stat().st_mtime
        return times

    def backdate(self, name: str, written: float) -> None:
        os.utime(self.root / name, (written, written))

    @contextmanager
    def lock(self, name: str) -> Iterator[None]:
        import filelock  # It imports asyncio, which a program that only plays games can do without.

        path = self.root / PRIVATE_FOLDER / f"{Path(name).name}.lock"
        path.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held:
            try:
                held.enter_context(filelock.FileLock(path, timeout=LOCK_SECONDS))
            except NotImplementedError:
                # This disk has no locks, so a file's existence stands for one. A killed holder leaves it behind.
                marker = path.with_suffix(".held")
                with suppress(FileNotFoundError):
                    if time.time() - marker.stat().st_mtime > STALE_LOCK_SECONDS:
                        marker.unlink()
                held.enter_context(filelock.SoftFileLock(marker, timeout=LOCK_SECONDS))
            yield

    def where(self, name: str) -> str:
        return str(self.root / name)
