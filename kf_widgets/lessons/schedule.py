"""When a rule that was got wrong comes back: at once, and then after longer and longer pauses."""

from __future__ import annotations

import time
from datetime import date
from typing import NamedTuple

# The days between right answers. The right answer after the last pause ends the rule's review.
PAUSES = (1, 3, 7, 21)


def today() -> date:
    return date.fromtimestamp(time.time())


class Stamp(NamedTuple):
    """When an answer was given. The order of answers and the pauses are kept apart, as a clock may be wrong."""

    order: int
    """Seconds since 1970, or more if that is needed to come after the rule's earlier answers."""
    day: date


class RuleHistory(NamedTuple):
    """A rule's latest miss, and the right answers since. The schedule follows from these, so it needs no merging."""

    missed: Stamp
    lesson: str
    right: frozenset[Stamp] = frozenset()

    def merged(self, other: RuleHistory) -> RuleHistory:
        missed, lesson = max((each.missed, each.lesson) for each in (self, other))
        return RuleHistory(missed, lesson, frozenset(each for each in self.right | other.right if each > missed))

    @property
    def counted(self) -> list[date]:
        """The days of the right answers that came when due. Two devices may each have one for the same pause."""
        days: list[date] = []
        for stamp in sorted(self.right):
            if _days_to_wait(days, stamp.day) == 0:
                days.append(stamp.day)
        return days

    @property
    def learned(self) -> bool:
        return len(self.counted) > len(PAUSES)

    def days_to_wait(self, day: date) -> int | None:
        """0 if the rule is due on that day, and None if it is learned."""
        return _days_to_wait(self.counted, day)


def _days_to_wait(counted: list[date], day: date) -> int | None:
    if not counted:
        return 0
    if len(counted) > len(PAUSES):
        return None
    passed = (day - counted[-1]).days
    # A time zone explains one day backwards. More is a wrong clock, which must not put the rule off for years.
    return 0 if passed < -1 else max(0, PAUSES[len(counted) - 1] - passed)


def stamp_after(history: RuleHistory | None) -> Stamp:
    latest = max((history.missed, *history.right)).order if history else 0
    return Stamp(max(int(time.time()), latest + 1), today())
