"""Writing in the user's folder."""

from __future__ import annotations

import os
from pathlib import Path

# The launcher's own files, inside the user's folder.
PRIVATE_FOLDER = ".kf-widgets"


def write_atomically(path: Path, data: bytes) -> None:
    """A full disk, a crash or a second copy of the launcher leaves the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
