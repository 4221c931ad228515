"""The kinds that have a file for each game: matches, guided games and the lab's tables."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from kf_widgets.game.saving.trails import Trail
from kf_widgets.storage.formats import Format, FromNewerVersion, TooBigToStore
from kf_widgets.storage.game_files import SHARED_DIGITS
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.transfer.kinds import ImportPlan, Merge, Packed, as_data, from_data, told


class StoredPlay(Protocol):
    @property
    def id(self) -> str:
        """All that come from one game share their first digits."""

    @property
    def time(self) -> float: ...

    def trail(self) -> Trail: ...

    def is_whole(self) -> bool:
        """It plays the game again to tell, so it is slow."""

    def arriving(self, id: str, time: float) -> Self:
        """Checked, and with what its file elsewhere said of it."""


T = TypeVar("T", bound=StoredPlay)


class PlayFolder(Protocol[T]):
    @property
    def format(self) -> Format[Any]: ...

    @property
    def unsaved(self) -> dict[str, T]: ...

    def by_id(self) -> tuple[dict[str, T], list[str]]:
        """With a message for each file that can't be used."""

    def take_in(self, theirs: T, behind: Sequence[T]) -> str | None:
        """Keep it in place of those that it has gone on from. Gives None, or else the `Document`'s cause."""


class _Compared(NamedTuple):
    play: Any
    trail: Trail


@dataclass(frozen=True)
class PlayedKind(Generic[T]):
    folder: Callable[[], PlayFolder[T]]
    thing: str

    def pack(self) -> Packed:
        folder = self.folder()
        plays, troubles = folder.by_id()
        entries = []
        for id, play in (plays | folder.unsaved).items():
            try:
                # One that the other device would refuse must not cost the user all the rest.
                play.arriving(id, play.time)
                entries.append({"id": id, "time": play.time, "file": as_data(folder.format, play)})
            except (KeyForgeError, FromNewerVersion, TooBigToStore) as cause:
                troubles.append(say("transfer.left_out", path=f"{id}.json", cause=told(str(cause))))
        return Packed(entries or None, {self.thing: len(entries)}, troubles)

    def unpack(self, data: Any) -> list[T]:
        if not isinstance(data, list) or not all(each["time"] >= 0 for each in data):
            raise ValueError(self.thing)
        format, now = self.folder().format, time.time()
        return [from_data(format, each["file"]).arriving(each["id"], min(each["time"], now)) for each in data]

    def plan(self, arriving: list[T]) -> ImportPlan:
        """Of two that come from one game, the further is kept. If each has steps that the other lacks, both are."""
        folder = self.folder()
        ours, troubles = folder.by_id()
        families: dict[str, list[_Compared]] = defaultdict(list)
        for id, play in ours.items():
            with suppress(KeyForgeError):
                families[id[:SHARED_DIGITS]].append(_Compared(play, play.trail()))
        merges = []
        for theirs, trail in sorted(((x, x.trail()) for x in arriving), key=lambda each: -len(each[1])):
            family = families[theirs.id[:SHARED_DIGITS]]
            if any(trail <= each.trail for each in family):
                continue
            behind = [each.play for each in family if each.trail < trail]
            if behind and not theirs.is_whole():
                behind = []
            family[:] = [*(each for each in family if each.play not in behind), _Compared(theirs, trail)]
            added = {f"further_{self.thing}" if behind else self.thing: 1}
            merges.append(Merge(added, partial(_save, folder, theirs, behind)))
        return ImportPlan(merges, troubles)


def _save(folder: PlayFolder[T], theirs: T, behind: Sequence[T]) -> str | None:
    cause = folder.take_in(theirs, behind)
    return None if cause is None else told(cause)
