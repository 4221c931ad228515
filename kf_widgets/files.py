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


def set_aside(path: Path) -> Path:
    """Rename `notes.json` to `notes.damaged.json`, or to `notes.damaged-2.json` if that is taken, and so on."""
    names = (path.with_suffix(f".damaged{f'-{number}' if number > 1 else ''}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
