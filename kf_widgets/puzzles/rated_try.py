"""The first try at a puzzle, which alone is rated. Its moves are kept, so a reload or a new tab goes on with it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache

from kf_widgets.engine.records import Move
from kf_widgets.lessons.progress import progress
from kf_widgets.puzzles.puzzle import Puzzle
from kf_widgets.puzzles.stored_moves import StoredMove, are_moves, is_same_move, scripted, stored_move
from kf_widgets.scripts.moves import ScriptedMove
from kf_widgets.scripts.story import Story
from kf_widgets.storage.documents import Document
from kf_widgets.storage.folder import users_store
from kf_widgets.storage.formats import Fields, Format
from kf_widgets.storage.store import PRIVATE_FOLDER, Store

MovesById = Mapping[str, Sequence[StoredMove]]


def _read(fields: Fields) -> MovesById:
    tries: MovesById = fields["tries"]
    if not all(isinstance(moves, list) and are_moves(moves) for moves in tries.values()):
        raise ValueError(tries)
    return tries


FORMAT = Format(
    version=1, most_bytes=1_000_000, read=_read, write=lambda tries: {"tries": tries}, words="puzzles.tries"
)


@cache
def _begun_in(store: Store) -> Document[MovesById]:
    return Document(store, f"{PRIVATE_FOLDER}/puzzle-tries.json", FORMAT, {})


def begun_tries() -> Document[MovesById]:
    """The moves of each first try that is under way."""
    return _begun_in(users_store())


def merged_tries(ours: MovesById, theirs: MovesById) -> MovesById:
    """Each try as far as it has gone on either side. Where they have parted, ours stands."""
    left_out = parted_tries(ours, theirs) | progress().read().puzzles.keys()
    further = {each: moves for each, moves in theirs.items() if len(moves) > len(ours.get(each, ()))}
    return {**ours, **{each: moves for each, moves in further.items() if each not in left_out}}


def parted_tries(ours: MovesById, theirs: MovesById) -> set[str]:
    both = (ours.keys() & theirs.keys()) - progress().read().puzzles.keys()
    return {each for each in both if not _agree(ours[each], theirs[each])}


def _agree(moves: Sequence[StoredMove], others: Sequence[StoredMove]) -> bool:
    return all(map(is_same_move, moves, others))


class RatedTry:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._moves: list[StoredMove] = []

    @property
    def is_open(self) -> bool:
        return self.puzzle.id not in progress().read().puzzles

    def moves_so_far(self) -> list[ScriptedMove]:
        return [*map(scripted, begun_tries().read().get(self.puzzle.id, ()))] if self.is_open else []

    def follow(self, story: Story) -> None:
        """Taking a move back is a miss, and so is making another than the one that was made in another tab."""
        before, self._moves = self._moves, _whole_moves(story)
        if self._moves == before or not self.is_open:
            return
        kept = begun_tries().read().get(self.puzzle.id, ())
        if not _agree(self._moves, kept) or self._moves[: len(before)] != before:
            self.end(solved=False)
        elif len(self._moves) > len(kept):
            moves = self._moves
            begun_tries().change(lambda old: {**old, self.puzzle.id: moves})

    def give_up(self) -> None:
        """Passing over a puzzle costs nothing until a move has been made."""
        if self.moves_so_far():
            self.end(solved=False)

    def end(self, solved: bool) -> None:
        """Call it after every try: a later one can still solve the puzzle."""
        puzzle_id = self.puzzle.id
        progress().try_puzzle(puzzle_id, solved, self.puzzle.difficulty)
        if puzzle_id in begun_tries().read():
            begun_tries().change(lambda old: {each: moves for each, moves in old.items() if each != puzzle_id})


def _whole_moves(story: Story) -> list[StoredMove]:
    return [
        stored_move(
            moment.action,
            zip((asked for asked, _ in moment.given_answers()), moment.answers, strict=True),
            moment.before,
        )
        for moment in story.moments
        if not moment.question and isinstance(moment.action, Move)
    ]
