"""Where the learner last was in the course, and in which language."""

from __future__ import annotations

import math
from functools import cache
from typing import NamedTuple

from kf_widgets.storage.documents import Document
from kf_widgets.storage.folder import users_store
from kf_widgets.storage.formats import Fields, Format, indented
from kf_widgets.storage.store import PRIVATE_FOLDER, Store


class Bookmark(NamedTuple):
    """Its names may be a later version's, so look each one up before relying on it."""

    language: str = ""
    """The one that the learner has switched to, if they have."""
    track: str = ""
    chapter: str = ""
    lesson: str = ""
    """Empty at the chapter's ending."""
    was_done: bool = False
    """Whether the lesson was already done when it was opened, so that the learner is repeating it."""
    time: float = 0.0


def _read(fields: Fields) -> Bookmark:
    # A program that rewrites JSON may drop the point from a whole number.
    fields = fields | {"time": fields["time"] + 0.0}
    if not all(isinstance(fields[name], type(empty)) for name, empty in Bookmark()._asdict().items()):
        raise ValueError(fields.keys())
    if not math.isfinite(fields["time"]):
        raise ValueError(fields["time"])
    return Bookmark(*(fields[name] for name in Bookmark._fields))


FORMAT = Format(version=1, most_bytes=1_000_000, read=_read, write=Bookmark._asdict, words="bookmark", layout=indented)


@cache
def _bookmark_in(store: Store) -> Document[Bookmark]:
    return Document(store, f"{PRIVATE_FOLDER}/bookmark.json", FORMAT, Bookmark())


def bookmark() -> Document[Bookmark]:
    """The one in the user's folder."""
    return _bookmark_in(users_store())
