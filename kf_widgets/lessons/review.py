"""What the review has in store for a learner, and a round of it."""

from __future__ import annotations

from itertools import islice
from random import Random
from typing import NamedTuple

from kf_widgets.lessons.course.drills import DRILLS
from kf_widgets.lessons.course.outline import START
from kf_widgets.lessons.progress import ProgressRecord
from kf_widgets.lessons.schedule import today
from kf_widgets.lessons.taught import can_ask, known_after, rules_of_lessons, taught_by
from kf_widgets.lessons.variations import Quiz, variation
from kf_widgets.text.language import say

ROUND = 5


class Outlook(NamedTuple):
    """The rules that are due, and those that are the first to come back, in `days` days."""

    due: list[str]
    coming: list[str]
    days: int

    def summary(self) -> str:
        now = say("review.outlook.due", n=len(self.due)) if self.due else say("review.outlook.none_due")
        return f"{now} {self.next_time()}".strip()

    def next_time(self) -> str:
        key = "review.outlook.tomorrow" if self.days == 1 else "review.outlook.later"
        return say(key, n=len(self.coming), days=self.days, more=bool(self.due)) if self.coming else ""


def outlook(record: ProgressRecord) -> Outlook:
    """A rule with no drill, as one from another version may be, waits unseen."""
    day = today()
    waits = {rule: record.rules[rule].days_to_wait(day) for rule in DRILLS if rule in record.rules}
    days = min(filter(None, waits.values()), default=0)
    due, coming = ([rule for rule, wait in waits.items() if wait == wanted] for wanted in (0, days))
    return Outlook(due, coming if days else [], days)


class ReviewQuestion(NamedTuple):
    rule: str
    lesson: Quiz
    # False: nothing is due, and this is practice.
    owed: bool


def next_round(record: ProgressRecord, chance: Random) -> list[ReviewQuestion]:
    due = outlook(record).due
    rules = chance.sample(due, min(ROUND, len(due))) or _to_practise(record, chance)
    return [ReviewQuestion(rule, variation(rule, chance), bool(due)) for rule in rules]


def _to_practise(record: ProgressRecord, chance: Random) -> list[str]:
    """Rules of the finished lessons, each with a drill of its own. Failing those, the first chapter's."""
    first = taught_by(START.lesson_ids[-1])

    def among(rules: frozenset[str], taught: frozenset[str]) -> list[str]:
        by_drill = {DRILLS[rule]: rule for rule in chance.sample(list(DRILLS), len(DRILLS)) if rule in rules}
        return list(islice((rule for rule in by_drill.values() if can_ask(rule, taught)), ROUND))

    return among(rules_of_lessons(record.finished), known_after(record.finished)) or among(first, first)
