"""Proving a stored puzzle again, as after a correction to a card or a rule."""

from __future__ import annotations

from kf_widgets.lessons.grading import Grader
from kf_widgets.puzzles.proving import proved, require
from kf_widgets.puzzles.puzzle import Puzzle
from kf_widgets.puzzles.record import PuzzleRecord


def recheck(puzzle_id: str, record: PuzzleRecord) -> None:
    """Raises `NoPuzzle` unless it is still a puzzle, and all that is stored of it is still true."""
    fresh = proved(record.challenge)
    puzzle = Puzzle.of(puzzle_id, record)
    grader = Grader(puzzle)
    played = grader.play(puzzle.solution)
    require(not played.refusal and grader.solved(played.now), "solution")
    require((fresh.themes, fresh.difficulty) == (record.themes, record.difficulty), "changed")
