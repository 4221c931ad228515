"""What the folders that have a file for each game share: ids, and taking in a file from another device."""

from __future__ import annotations

import re
import secrets
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from kf_widgets.storage.documents import Document
from kf_widgets.storage.store import Store

T = TypeVar("T")
FILE_ID = re.compile(r"[0-9a-f]{16}")
# All the files that come from one game share this many of their id's first digits.
SHARED_DIGITS = 8


def new_id(related: str = "") -> str:
    shared = related[:SHARED_DIGITS]
    return shared + secrets.token_hex(8)[len(shared) :]


def checked_id(id: str) -> str:
    """For one that comes from outside, before it names a file."""
    if not FILE_ID.fullmatch(id):
        raise ValueError(id)
    return id


@cache
def unsaved_in(store: Store, folder: str) -> dict[str, Any]:
    """By id, the games whose latest save failed. They outlast their pages, so that an export can still take them."""
    return {}


def write_dated(store: Store, document: Document[T | None], value: T, written: float, over: T | None = None) -> bool:
    """Write a game with the time at which it was last played, unless the file holds anything but `over`."""
    if not document.change(lambda now: value if now == over else now) or document.peek() != value:
        return False
    with suppress(OSError):
        store.backdate(document.name, written)
    return True
