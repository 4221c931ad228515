"""A file on its way from a page (files.js). It comes in pieces, since too long a message breaks the connection."""

from __future__ import annotations

import base64
from collections.abc import Mapping
from typing import Any


class Upload:
    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._so_far = b""

    def take(self, piece: Mapping[str, Any]) -> bytes | None:
        """The file, once its last piece has come. One that is too big is cut a byte past the limit."""
        data = (self._so_far[: piece["offset"]] + base64.b64decode(piece["data"]))[: self._most_bytes + 1]
        self._so_far = b"" if piece["last"] else data
        return data if piece["last"] else None
