"""A file that the user names by its path. What goes wrong is told as an error."""

from __future__ import annotations

import os
from pathlib import Path

from kf_widgets.storage.writing import write_atomically
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

PathLike = str | os.PathLike[str]


def path_of(path: PathLike) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise KeyForgeError(say("saving.not_a_path", name=shortened(path)))
    return Path(os.path.expanduser(path))  # noqa: PTH111 (pathlib's raises for an unknown user)


def write_file(path: PathLike, data: bytes) -> Path:
    target = path_of(path)
    try:
        write_atomically(target.resolve(), data)
    except (OSError, ValueError) as error:
        raise KeyForgeError(say("saving.cannot_write", name=shortened(path), cause=_cause(error))) from None
    return target


def read_file(path: PathLike, most: int, words: str) -> bytes:
    """One byte past `most` shows that the file is too big. `words` is the section with the message `cannot_read`."""
    source = path_of(path)
    try:
        with source.open("rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        raise KeyForgeError(say(f"{words}.cannot_read", name=shortened(path), cause=_cause(error))) from None


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
