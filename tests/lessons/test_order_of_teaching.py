"""A lesson says what it lists, and nothing is asked or used before it has been said."""

import pytest

import kf_widgets as kf
from kf_widgets.lessons.course.outline import BEFORE_THE_GAME, CHAPTERS, GAME
from kf_widgets.matches.novelties import TOLD_WITH
from kf_widgets.matches.stops import TOPICS
from kf_widgets.teach import Prediction
from tests.lessons.reading import SAID_IN, reading, says
from tests.lessons.test_coverage import cited

COURSE = CHAPTERS[: CHAPTERS.index(GAME)]
each_language = pytest.mark.parametrize("language", SAID_IN)


@each_language
def test_the_short_track_says_each_rule_that_a_lesson_lists_and_before_any_question(language):
    kf.set_language(language)
    unsaid = [
        (lesson.id, rule)
        for lesson, at_first, at_last in reading(BEFORE_THE_GAME)
        for rule in lesson.rules
        if not says(at_first if isinstance(lesson, Prediction) else at_last, rule)
    ]
    assert unsaid == []


@each_language
def test_no_prediction_of_the_course_asks_about_a_rule_that_has_not_been_said(language):
    kf.set_language(language)
    asked = [(lesson, read) for lesson, read, _ in reading(COURSE) if isinstance(lesson, Prediction)]
    assert len(asked) > 20
    assert [lesson.id for lesson, read in asked if not says(read, lesson.rules[0])] == []


def test_a_rule_counts_as_said_only_from_where_it_is():
    read = {lesson.id: at_first for lesson, at_first, _ in reading(BEFORE_THE_GAME[:1])}
    assert not says(read["first-turn/five-steps"], "fight.simultaneous")
    assert says(read["first-turn/sir-marrows"], "fight.simultaneous")


@pytest.mark.parametrize("chapters", [BEFORE_THE_GAME, COURSE], ids=["short", "whole"])
def test_no_lesson_applies_a_special_rule_that_it_has_neither_taught_nor_named(chapters):
    def name(rule):
        return kf.rule(rule).title.removesuffix(" ability").strip("“”").lower()

    taught, unexplained = set(), []
    for lesson, _, read in reading(chapters):
        taught |= set(lesson.rules)
        applied = {TOLD_WITH.get(rule, rule) for rule in cited(lesson)} & TOPICS
        unexplained += [(lesson.id, rule) for rule in applied - taught if name(rule) not in read.lower()]
    assert unexplained == []
