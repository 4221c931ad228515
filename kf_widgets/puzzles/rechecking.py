"""Proving a stored puzzle again, as after a correction to a card or a rule."""

from __future__ import annotations

from kf_widgets.lessons.grading import Grader
from kf_widgets.puzzles.proving import proved, require
from kf_widgets.puzzles.puzzle import Puzzle
from kf_widgets.puzzles.record import PuzzleRecord
from kf_widgets.text.errors import KeyForgeError


def solution_works(puzzle_id: str, record: PuzzleRecord) -> bool:
    """As it is stored, where a card goes by its id, which two token creatures share."""
    puzzle = Puzzle.of(puzzle_id, record)
    grader = Grader(puzzle)
    try:
        played = grader.play(puzzle.solution)
    except KeyForgeError:
        return False
    return not played.refusal and grader.solved(played.now)


def recheck(puzzle_id: str, record: PuzzleRecord) -> None:
    """Raises `NoPuzzle` unless it is still a puzzle, and all that is stored of it is still true."""
    fresh = proved(record.challenge)
    require(solution_works(puzzle_id, record), "solution")
    require((fresh.themes, fresh.difficulty) == (record.themes, record.difficulty), "changed")
