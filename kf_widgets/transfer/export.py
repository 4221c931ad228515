"""The file that holds everything of the user's: writing it, and reading it with every check."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from kf_widgets.lab.kept_tables import KeptTables
from kf_widgets.lessons.guided_saves import guided_games, saved_guided_games
from kf_widgets.matches.saved import SavedMatches
from kf_widgets.storage.formats import DamagedFile, Fields, Format, FromNewerVersion, TooBigToStore
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.transfer import single_files
from kf_widgets.transfer.kinds import Kind, in_words
from kf_widgets.transfer.played import PlayedKind

FILE_NAME = "keyforge-everything.json"
NAME = "kf-widgets export"
# The names in a file only choose among these. None becomes part of a path.
KINDS: Mapping[str, Kind] = {
    "progress": single_files.PROGRESS,
    "decks": single_files.DECKS,
    "games": PlayedKind(SavedMatches, "games"),
    **{each.folder: PlayedKind(partial(saved_guided_games, each), "guided_games") for each in guided_games()},
    "labs": PlayedKind(KeptTables, "tables"),
    "own-puzzles": single_files.OWN_PUZZLES,
    "puzzle-tries": single_files.TRIES,
    "bookmark": single_files.BOOKMARK,
}


def _read(fields: Fields) -> Fields:
    if fields["format"] != NAME:
        raise ValueError(fields["format"])
    return {name: KINDS[name].unpack(data) for name, data in fields["parts"].items()}


FORMAT = Format(
    version=1,
    most_bytes=60_000_000,
    read=_read,
    write=lambda parts: {"format": NAME, "parts": parts},
    words="transfer",
)


class Export(NamedTuple):
    data: bytes
    things: list[str]
    """What it holds, in words."""
    troubles: list[str]
    """What it lacks, in sentences."""


def export() -> Export:
    packed = {name: kind.pack() for name, kind in KINDS.items()}
    try:
        data = FORMAT.encode({name: each.data for name, each in packed.items() if each.data is not None})
    except TooBigToStore as cause:
        raise KeyForgeError(say("transfer.too_much_to_save", cause=cause)) from None
    things = in_words(each.things for each in packed.values())
    return Export(data, things, [trouble for each in packed.values() for trouble in each.troubles])


def is_export(data: bytes) -> bool:
    """Even a damaged one. Without its zeros, UTF-16 reads as ASCII."""
    return bool(re.search(rf'"format"\s*:\s*"{NAME}"'.encode(), data.replace(b"\0", b"")))


def read_export(data: bytes, name: str) -> dict[str, Any]:
    """What each kind has unpacked. `name` is what messages call the file."""
    if len(data) > FORMAT.most_bytes:
        raise too_big(name)
    try:
        return FORMAT.decode(data)
    except DamagedFile as cause:
        raise KeyForgeError(say("progress.file.damaged", name=name, cause=cause)) from None
    except FromNewerVersion:
        raise KeyForgeError(say("progress.file.newer", name=name)) from None


def too_big(name: str) -> KeyForgeError:
    return KeyForgeError(say("transfer.too_big", name=name, n=FORMAT.most_bytes // 1_000_000))
