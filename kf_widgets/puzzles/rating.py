"""A player's rating, which follows from their first tries by Elo's formula, and the puzzle that suits it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from kf_widgets.lessons.progress import FirstTry, ProgressRecord
from kf_widgets.puzzles.record import Records

FIRST_RATING, LOWEST_RATING = 800, 100
# A puzzle this much above the rating is expected to be missed ten times for each time that it is solved.
TENFOLD = 400
# The most that one puzzle can change a rating: more at first, while little is known of the player.
FIRST_PUZZLES, EARLY_STAKE, STAKE = 10, 80, 40


class Rating(NamedTuple):
    now: int
    changes: Mapping[str, int]
    """By the id of the puzzle, the earliest first."""

    def latest_change_by(self, puzzle_id: str) -> int | None:
        """None unless it was this puzzle that made the rating what it is now."""
        return self.changes[puzzle_id] if list(self.changes)[-1:] == [puzzle_id] else None


def rating_after(tries: Mapping[str, FirstTry]) -> Rating:
    now, changes = FIRST_RATING, dict[str, int]()
    for puzzle_id in sorted(tries, key=lambda each: (tries[each].time, each)):
        _, solved, difficulty = tries[puzzle_id]
        # Bounded, as a progress file may hold any number.
        expected = 1 / (1 + 10 ** min(9, (difficulty - now) / TENFOLD))
        stake = EARLY_STAKE if len(changes) < FIRST_PUZZLES else STAKE
        size = max(1, round(stake * abs(solved - expected)))
        changes[puzzle_id] = size if solved else -min(size, now - LOWEST_RATING)
        now += changes[puzzle_id]
    return Rating(now, changes)


def next_puzzle(among: Records, record: ProgressRecord, begun: Collection[str], passed: Mapping[str, int]) -> str:
    """One that was left half done, or else the new one nearest to the rating; then those that were never solved.

    `passed` counts how often each has been shown in this sitting, so that none comes back before the rest have come.
    """
    rating = rating_after(record.puzzles).now

    def rank(puzzle_id: str) -> tuple[int, bool, bool, bool, int]:
        tried, solved = puzzle_id in record.puzzles, puzzle_id in record.solved_puzzles
        distance = abs(among[puzzle_id].difficulty - rating)
        return passed.get(puzzle_id, 0), tried, solved, puzzle_id not in begun, distance

    return min(among, key=rank)
