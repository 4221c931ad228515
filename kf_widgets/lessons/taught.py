"""Which rules a learner has been taught, and so which the review may ask about."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from random import Random

from kf_widgets.lessons.course.drills import DRILLS
from kf_widgets.lessons.course.outline import BEGINNERS_LESSONS, START, TRACKS, lesson_with
from kf_widgets.lessons.going_on import chapters_after
from kf_widgets.lessons.variations import played

# The engine cites these for steps that need no lesson of their own, such as picking a target or following a text.
SELF_EVIDENT = frozenset(
    {
        "ability.follow-text",
        "aember.gain-lose",
        "damage.tokens",
        "fight.choose-target",
        "fight.who",
        "forge.not-enough",
        "leave.owner-zone",
        "timing.destroy",
    }
)
DEALS_SAMPLED = 3


@cache
def taught_by(lesson_id: str) -> frozenset[str]:
    """By this lesson and those before it. Of a lesson that both tracks lead to, only what both have taught."""
    by_track = []
    for track in TRACKS:
        ids = [each for chapter in (START, *chapters_after(START, track)) for each in chapter.lesson_ids]
        if lesson_id in ids:
            by_track.append(rules_of_lessons(ids[: ids.index(lesson_id) + 1]))
    return frozenset.intersection(*by_track) if by_track else frozenset()


def known_after(finished: frozenset[str]) -> frozenset[str]:
    return frozenset().union(*map(taught_by, finished))


def rules_of_lessons(lesson_ids: Iterable[str]) -> frozenset[str]:
    lessons = [lesson_with(each) for each in lesson_ids if each in BEGINNERS_LESSONS]
    staged = (stage.rule for lesson in lessons for stage in getattr(lesson, "stages", ()) if stage.rule)
    return frozenset((*(rule for lesson in lessons for rule in lesson.rules), *staged))


@cache
def needed_for(rule: str) -> frozenset[str]:
    """The rule, and the others that act in a question on it."""
    stories = (played(DRILLS[rule](Random(seed), True)) for seed in range(DEALS_SAMPLED))
    return frozenset(cited for story in stories for cited in story.rules()) - SELF_EVIDENT | {rule}


def can_ask(rule: str, taught: frozenset[str]) -> bool:
    return rule in DRILLS and rule in taught and needed_for(rule) <= taught
