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

ROUND = 5
# A learner who has done little or nothing practises on this many of the first chapters.
FIRST_CHAPTERS = 4


class ReviewQuestion(NamedTuple):
    rule: str
    lesson: Lesson
    # False: nothing was missed, and this is practice.
    owed: bool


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
