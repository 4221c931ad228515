"""Putting a finished site in the user's folder. What others have put there, such as a CNAME or .git, stays."""

from __future__ import annotations

import json
import os
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

from kf_widgets.site.building.versions import FORMAT, RECORD
from kf_widgets.storage.writing import patiently, write_atomically
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

# The new files wait here, so that a full disk shows before any old file is touched.
WAITING = ".kf-widgets-new"
# GitHub writes it into an otherwise empty branch, for a site with a domain of its own.
_DOMAIN_FILE = "CNAME"


def check_folder(folder: Path) -> None:
    """Changes nothing, so it can come before the long work."""
    if folder.is_file():
        raise KeyForgeError(say("site.errors.not_a_folder", folder=folder))
    others = [path for path in folder.glob("*") if not path.name.startswith(".") and path.name != _DOMAIN_FILE]
    if others and not _recorded(folder):
        raise KeyForgeError(say("site.errors.not_empty", folder=folder))
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    # Not by tempfile, which on Windows tries name after name in a folder that it may not write in.
    trial = nearest / f"{WAITING}-{os.getpid()}"
    try:
        trial.mkdir(exist_ok=True)
        trial.rmdir()
    except OSError as error:
        raise KeyForgeError(say("site.errors.cannot_write", path=nearest, cause=error.strerror)) from None


def place(site: Path, folder: Path) -> None:
    """Wherever it is stopped, every page still has its scripts, and the next build finishes the work."""
    old, new, waiting = _recorded(folder), _recorded(site), folder / WAITING
    try:
        shutil.rmtree(waiting, ignore_errors=True)
        for name in (*new, RECORD):
            shutil.copyfile(site / name, _with_its_folder(waiting / name))
        both = json.loads((site / RECORD).read_bytes()) | {"files": sorted(old | new)}
        write_atomically(folder / RECORD, json.dumps(both).encode())
        for name in sorted(new, key=_turn_of):
            _move(waiting / name, folder / name)
        for name in old - new:
            _remove(folder, name)
        _move(waiting / RECORD, folder / RECORD)
    finally:
        shutil.rmtree(waiting, ignore_errors=True)


def _recorded(folder: Path) -> set[str]:
    """The files that a build has put there. One that lies outside the folder is not ours, whatever the record says."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        record, top = json.loads((folder / RECORD).read_bytes()), folder.resolve()
        if record["format"] == FORMAT:
            return {name for name in record["files"] if top in (top / name).resolve().parents}
    return set()


def _turn_of(name: str) -> tuple[bool, bool, str]:
    """Scripts come before the pages that name them. Last are the files at the top, which lead to all the rest."""
    return "/" not in name, name.endswith(".html"), name


def _with_its_folder(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _move(source: Path, target: Path) -> None:
    patiently(partial(source.replace, _with_its_folder(target)))


def _remove(folder: Path, name: str) -> None:
    """With the folders that this leaves empty."""
    patiently(partial((folder / name).unlink, missing_ok=True))
    for parent in Path(name).parents[:-1]:
        with suppress(OSError):
            (folder / parent).rmdir()
