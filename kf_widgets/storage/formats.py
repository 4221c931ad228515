"""A versioned JSON format: from the bytes that any release has written to a value, and back."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

T = TypeVar("T")
Fields = dict[str, Any]


class DamagedFile(Exception):
    """Its message is the cause, in words."""


class FromNewerVersion(Exception):
    pass


class TooBigToStore(Exception):
    """Its message is the cause, in words."""


def compact(fields: Fields) -> str:
    return json.dumps(fields, separators=(",", ":"))


def indented(fields: Fields) -> str:
    return json.dumps(fields, indent=1)


@dataclass(frozen=True, kw_only=True)
class Format(Generic[T]):
    """`read` and the migrations may take the fields' shapes for granted: where that fails, the file is damaged."""

    version: int
    most_bytes: int
    read: Callable[[Fields], T]
    write: Callable[[T], Fields]
    words: str
    """The section of the catalogue that has a message for each kind of `Trouble`."""
    migrations: Mapping[int, Callable[[Fields], Fields]] = field(default_factory=dict)
    """For each earlier version, what turns its fields into those of the next."""
    layout: Callable[[Fields], str] = compact

    def decode(self, data: bytes) -> T:
        if len(data) > self.most_bytes:
            raise DamagedFile(self._over_the_limit())
        if not data.strip():
            raise DamagedFile(say("storage.empty"))
        try:
            # Given bytes, json recognises UTF-8, UTF-16 and UTF-32, with or without a byte-order mark.
            fields = json.loads(data)
        except UnicodeDecodeError:
            raise DamagedFile(say("storage.encoding")) from None
        except (ValueError, RecursionError) as error:
            raise DamagedFile(say("storage.syntax", line=getattr(error, "lineno", 1))) from None
        try:
            return self.read(self._up_to_date(fields))
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError, KeyForgeError):
            raise DamagedFile(say("storage.fields")) from None

    def encode(self, value: T) -> bytes:
        """What we write, we must be able to read."""
        data = f"{self.layout({'version': self.version, **self.write(value)})}\n".encode()
        if len(data) > self.most_bytes:
            raise TooBigToStore(self._over_the_limit())
        return data

    def _up_to_date(self, fields: Fields) -> Fields:
        version = fields["version"]
        if version > self.version:
            raise FromNewerVersion
        while version != self.version:
            fields, version = self.migrations[version](fields), version + 1
        return fields

    def _over_the_limit(self) -> str:
        return say("storage.size", n=self.most_bytes // 1_000_000)
