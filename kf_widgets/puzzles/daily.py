"""The puzzle of the day, and the streak of days on which it was solved."""

from __future__ import annotations

from collections.abc import Collection
from datetime import date, timedelta

from kf_widgets.lessons.progress import ProgressRecord
from kf_widgets.puzzles.collection import shipped
from kf_widgets.text.language import say

# The days go round the first puzzles of the file, so adding more at its end changes no day's.
DAYS_IN_A_ROUND = 300
# It has no factor in common with the round, which therefore has each puzzle once, and it mixes the kinds.
STRIDE = 113


def puzzle_of(day: date) -> str:
    """Its id."""
    in_the_round = [*shipped()][:DAYS_IN_A_ROUND]
    return in_the_round[day.toordinal() * STRIDE % len(in_the_round)]


def streak(solved_days: Collection[str], today: date) -> int:
    """It stands all day, since today's puzzle can still be solved."""
    last = today if today.isoformat() in solved_days else today - timedelta(1)
    days = 0
    while (last - timedelta(days)).isoformat() in solved_days:
        days += 1
    return days


def todays_offer(record: ProgressRecord, today: date) -> str:
    """A line for the home page."""
    days = say("puzzles.page.days", n=streak(record.puzzle_days, today))
    if today.isoformat() in record.puzzle_days:
        return say("puzzles.offer.solved", days=days)
    kind = say(f"puzzles.kinds.{shipped()[puzzle_of(today)].challenge.kind}.name")
    return say("puzzles.offer.to_solve", kind=kind, days=days)
