"""Finding the move at which a try lost the goal, and putting together what is known about it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from kf_widgets.engine.history import Moment
from kf_widgets.engine.search import searching
from kf_widgets.lessons.causes.claims import Claim
from kf_widgets.lessons.causes.inquiry import Inquiry
from kf_widgets.lessons.causes.lines import Lines, MadeStep
from kf_widgets.lessons.causes.reasons import reasons
from kf_widgets.lessons.causes.shortfall import Shortfall
from kf_widgets.lessons.grading import SearchTooLong

# How many new moves may be tried to find the fatal one, and how many more to compare it with the others.
MOVES_TO_FIND = 12000
MOVES_TO_COMPARE = 4000


class Diagnosis(NamedTuple):
    """After `move`, the learner's move with this `number`, the goal can't be reached.

    It is `fatal` if the goal could be reached just before it. Otherwise the search ran out, and an earlier one may be.
    """

    move: MadeStep
    number: int
    is_latest: bool
    fatal: bool
    way_back: Moment  # the latest from which the goal is known to be within reach
    shortfall: Sequence[Claim]
    reasons: Sequence[Claim]
    turns: int  # that the exercise allows


@searching()
def explain(lines: Lines, end: Moment) -> Diagnosis | None:
    """None if the goal can still be reached from `end`, or isn't known to be lost."""
    made = lines.followed(end)
    lines.allowance = MOVES_TO_FIND
    # From the end backward, so that each search can use the smaller one before it.
    lost, fatal = None, False
    try:
        for step in reversed(made):
            if lines.solvable(step.to):
                break
            lost = step
        fatal = lost is not None and lines.solvable(lost.origin)
    except SearchTooLong:
        pass
    if lost is None:
        return None
    lines.allowance = MOVES_TO_COMPARE
    shortfall = Shortfall(lines.grader.exercise.goal, lost.origin.story, lines.ahead(lost))
    why = reasons(Inquiry(lines, lost, shortfall.aims), made[-1]) if fatal else []
    way_back = next((step.start for step in reversed(made) if step.origin.solvable), lines.grader.start)
    number, turns = made.index(lost) + 1, lines.grader.exercise.turns
    return Diagnosis(lost, number, lost is made[-1], fatal, way_back, list(shortfall.claims()), why, turns)
