"""The puzzles that come with the package, and those that the user has mined."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from kf_widgets.puzzles.puzzle import Puzzle
from kf_widgets.puzzles.record import FORMAT, Records
from kf_widgets.storage.documents import Document
from kf_widgets.storage.folder import users_store
from kf_widgets.storage.store import Store
from kf_widgets.text.errors import UnknownName
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

SHIPPED_FILE = Path(__file__).with_name("shipped.json")
OWN_FILE = "my-puzzles.json"


@cache
def shipped() -> Records:
    return FORMAT.decode(SHIPPED_FILE.read_bytes())


@cache
def _own_in(store: Store) -> Document[Records]:
    return Document(store, OWN_FILE, FORMAT, {})


def own_puzzles() -> Document[Records]:
    return _own_in(users_store())


def find_puzzle(puzzle_id: str) -> Puzzle:
    """One of the package's, or of the user's own."""
    if isinstance(puzzle_id, str) and puzzle_id not in PUZZLES and puzzle_id in (own := own_puzzles().read()):
        return Puzzle.of(puzzle_id, own[puzzle_id])
    return PUZZLES[puzzle_id]


class _Puzzles(Mapping[str, Puzzle]):
    """The file is read on first use, and a table is set out only when its puzzle is asked for."""

    def __init__(self) -> None:
        self._made: dict[str, Puzzle] = {}

    def __getitem__(self, puzzle_id: str) -> Puzzle:
        if puzzle_id not in self:
            raise UnknownName(say("puzzles.unknown", name=shortened(puzzle_id), example=next(iter(self))))
        if puzzle_id not in self._made:
            self._made[puzzle_id] = Puzzle.of(puzzle_id, shipped()[puzzle_id])
        return self._made[puzzle_id]

    def __contains__(self, puzzle_id: object) -> bool:
        return isinstance(puzzle_id, str) and puzzle_id in shipped()

    def __iter__(self) -> Iterator[str]:
        return iter(shipped())

    def __len__(self) -> int:
        return len(shipped())

    def __repr__(self) -> str:
        return say("puzzles.collection", n=len(self), example=next(iter(self)))


PUZZLES: Mapping[str, Puzzle] = _Puzzles()
