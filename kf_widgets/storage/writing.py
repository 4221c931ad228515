"""Writing a file on a disk whole or not at all: first a draft beside it, which then takes its place."""

from __future__ import annotations

import os
import re
import secrets
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

DRAFT = re.compile(r"\.(?P<of>.+)\.[0-9a-f]{8}\.tmp")
ABANDONED_AFTER_SECONDS = 600
PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)


def write_atomically(path: Path, data: bytes) -> None:
    """A full disk, a crash or a second writer leaves the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    clear_drafts(path.parent, of=path.name)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("wb") as file:
            _claim(file)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)


def patiently(act: Callable[[], object]) -> None:
    """Windows refuses to replace, rename or delete a file for as long as anyone is reading it."""
    for pause in PAUSES:
        try:
            act()
        except PermissionError:
            time.sleep(pause)
        else:
            return
    act()


def clear_drafts(folder: Path, of: str | None = None) -> None:
    """Delete the drafts that killed writers have left: those of one file, or all."""
    for draft in folder.glob(".*.tmp"):
        if (named := DRAFT.fullmatch(draft.name)) and of in (None, named["of"]):
            with suppress(OSError):
                if _is_abandoned(draft):
                    draft.unlink()


def _is_abandoned(draft: Path) -> bool:
    """Age alone won't do, since a writer may be asleep along with its computer."""
    if time.time() - draft.stat().st_mtime < ABANDONED_AFTER_SECONDS:
        return False
    with draft.open("rb+") as file:
        return _claim(file)


def _claim(file: BinaryIO) -> bool:
    """Mark the file as in use until it is closed; False if another has. Windows itself won't delete an open file."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
    return True
