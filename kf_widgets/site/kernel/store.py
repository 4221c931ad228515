"""The user's files in a browser."""

from __future__ import annotations

import time
from contextlib import AbstractContextManager, nullcontext
from posixpath import dirname
from typing import NamedTuple


class StoredFile(NamedTuple):
    data: bytes
    written: float


class BrowserStore:
    def __init__(self) -> None:
        self._files: dict[str, StoredFile] = {}

    def read(self, name: str, most: int) -> bytes | None:
        return self._files[name].data[:most] if name in self._files else None

    def write(self, name: str, data: bytes) -> None:
        self._files[name] = StoredFile(data, time.time())

    def remove(self, name: str) -> None:
        self._files.pop(name, None)

    def rename(self, name: str, new_name: str) -> None:
        self._files[new_name] = self._files.pop(name)

    def list(self, folder: str) -> dict[str, float]:
        return {name: file.written for name, file in self._files.items() if dirname(name) == folder}

    def backdate(self, name: str, written: float) -> None:
        self._files[name] = self._files[name]._replace(written=written)

    def lock(self, name: str) -> AbstractContextManager[None]:
        return nullcontext()

    def where(self, name: str) -> str:
        return name
