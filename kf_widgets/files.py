"""The user's folder, and safe ways to write in it."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

HOME_VARIABLE = "KF_WIDGETS_HOME"
DEFAULT_FOLDER = "~/KeyForge-course"
# Our own files, inside the user's folder.
PRIVATE_FOLDER = ".kf-widgets"
LOCK_SECONDS = 3


def home() -> Path:
    """The folder that the launcher has named for its kernels, or else the one that it would use by default."""
    # Unlike pathlib's, this one doesn't raise for a user without a home.
    return Path(os.path.expanduser(os.environ.get(HOME_VARIABLE) or DEFAULT_FOLDER)).absolute()  # noqa: PTH111


def write_atomically(path: Path, data: bytes) -> None:
    """A full disk, a crash or a second writer leaves the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other notebooks from changing `path` between a read and a write. Raises OSError if it can't."""
    from filelock import FileLock  # It imports asyncio, which a program that only plays games can do without.

    folder = path.parent / PRIVATE_FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / f"{path.name}.lock", timeout=LOCK_SECONDS):
        yield


def names_beside(path: Path, label: str) -> Iterator[Path]:
    """For `notes.json`: `notes.label.json`, `notes.label-2.json` and so on."""
    yield path.with_stem(f"{path.stem}.{label}")
    for number in count(2):
        yield path.with_stem(f"{path.stem}.{label}-{number}")


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way, and give its new path."""
    return path.rename(next(name for name in names_beside(path, "damaged") if not name.exists()))
