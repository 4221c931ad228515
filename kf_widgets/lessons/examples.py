"""The lesson that shows a rule best."""

from __future__ import annotations

from kf_widgets.lessons.course import EXERCISES
from kf_widgets.lessons.course.outline import CHAPTERS, LATER_LESSONS
from kf_widgets.lessons.kinds import Comparison, Exercise, Exploration, Lesson, Prediction, Walkthrough
from kf_widgets.lessons.strategy import Advice
from kf_widgets.text.rules import RULES

KINDS = (Exercise, Exploration, Comparison, Prediction, Walkthrough)


def example_of(rule: str) -> Lesson | None:
    """Best is a lesson that is about this rule above all, and is done on the board. A puzzle would hide the rule."""

    def rank(lesson: Lesson) -> tuple[bool, bool, list[bool]]:
        hides_it = getattr(lesson, "puzzle", False) or isinstance(lesson, Advice)
        return hides_it, lesson.rules[0] != rule, [not isinstance(lesson, x) for x in KINDS]

    lessons = (lesson for chapter in CHAPTERS for lesson in chapter.lessons)
    teaching = (lesson for lesson in lessons if rule in lesson.rules and isinstance(lesson, KINDS))
    return min(teaching, key=rank, default=None)


def later_example_of(rule: str) -> Lesson | None:
    """For a rule that only the later sets need: its first exercise, or else its first lesson."""
    is_later = rule in RULES and RULES[rule].later
    teaching = [EXERCISES[entry.id] for entry in LATER_LESSONS.values() if is_later and entry.rule == rule]
    return min(teaching, key=lambda lesson: not isinstance(lesson, Exercise), default=None)
