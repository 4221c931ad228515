"""A round of review: a fresh question on each rule that the learner has got wrong."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from kf_widgets.lessons.course import EXERCISES
from kf_widgets.lessons.course.outline import CHAPTERS
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.lessons.progress import ProgressRecord
from kf_widgets.lessons.schedule import today
from kf_widgets.lessons.variations import variation
from kf_widgets.text.language import say
from kf_widgets.text.rules import RULES

ROUND = 5
# A learner who has done little or nothing practises on this many of the first chapters.
FIRST_CHAPTERS = 4


class ReviewQuestion(NamedTuple):
    rule: str
    lesson: Lesson
    # False: nothing was missed, and this is practice.
    owed: bool


class Outlook(NamedTuple):
    """The rules that are due, and those that come back first after today, in `days` days."""

    due: list[str]
    coming: list[str]
    days: int

    def summary(self) -> str:
        now = say("review.outlook.due" if self.due else "review.outlook.none_due")
        return f"{now} {self.next_time()}".strip()

    def next_time(self) -> str:
        key = "review.outlook.tomorrow" if self.days == 1 else "review.outlook.later"
        return say(key, n=len(self.coming), days=self.days) if self.coming else ""


def outlook(record: ProgressRecord) -> Outlook:
    day = today()
    waits = {rule: history.days_to_wait(day) for rule, history in record.rules.items() if rule in RULES}
    days = min(filter(None, waits.values()), default=0)
    due, coming = ([rule for rule, wait in waits.items() if wait == wanted] for wanted in (0, days))
    return Outlook(due, coming if days else [], days)


def next_round(record: ProgressRecord, chance: Random) -> list[ReviewQuestion]:
    owed = _questions(record.due(today()), chance, owed=True)
    done = [lesson for lesson in EXERCISES.values() if lesson.id in record.finished]
    if len(done) < ROUND:
        done += [lesson for chapter in CHAPTERS[:FIRST_CHAPTERS] for lesson in chapter.lessons]
    for lessons in (done, EXERCISES.values()):
        owed = owed or _questions({lesson.rules[0]: lesson.id for lesson in lessons}, chance, owed=False)
    return owed


def _questions(lessons_by_rule: Mapping[str, str], chance: Random, owed: bool) -> list[ReviewQuestion]:
    questions: list[ReviewQuestion] = []
    for rule in chance.sample(sorted(lessons_by_rule), len(lessons_by_rule)):
        if len(questions) < ROUND and (lesson := variation(rule, chance, lessons_by_rule[rule])):
            questions.append(ReviewQuestion(rule, lesson, owed))
    return questions
