"""What an export needs of each kind of thing that the user has."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from kf_widgets.storage.formats import Format, compact
from kf_widgets.text.language import say

T = TypeVar("T")
# How many of each, by the keys of `transfer.things`.
Things = Mapping[str, int]


class Packed(NamedTuple):
    data: Any
    """As JSON, or None if there is nothing to take."""
    things: Things
    troubles: Sequence[str] = ()
    """What could not be taken, in sentences."""


class Merge(NamedTuple):
    """A change that has been worked out, and is not yet made."""

    things: Things
    save: Callable[[], str | None]
    """Gives None, or else why it could not."""


class ImportPlan(NamedTuple):
    merges: Sequence[Merge] = ()
    remarks: Sequence[str] = ()


class Kind(Protocol):
    def pack(self) -> Packed:
        """With what is only in memory, because it could not be saved."""

    def unpack(self, data: Any) -> Any:
        """Raises what `Format.decode` raises, or what it takes for a damaged file."""

    def plan(self, unpacked: Any) -> ImportPlan:
        """Adds nothing yet. Raises `TooBigToStore` if the two don't fit together."""


def as_data(format: Format[T], value: T) -> Any:
    """Each thing keeps the form and the version of its own file, so its own migrations serve old exports too."""
    return json.loads(format.encode(value))


def from_data(format: Format[T], data: Any) -> T:
    return format.decode(compact(data).encode())


def in_words(lots: Iterable[Things]) -> list[str]:
    totals = sum(map(Counter, lots), Counter[str]())
    return [say(f"transfer.things.{thing}", n=count) for thing, count in totals.items()]


def told(cause: str) -> str:
    """A `Document`'s cause."""
    return cause or say("transfer.newer_here")
