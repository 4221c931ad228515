"""Telling a teacher at once what is wrong with a lesson of their own. The course's lessons have tests for that."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NoReturn

from kf_widgets.game.game import Game
from kf_widgets.lessons.facts import Fact
from kf_widgets.lessons.grading import Grader
from kf_widgets.lessons.kinds import (
    Ask,
    Comparison,
    Exercise,
    Exploration,
    Knob,
    Lesson,
    Prediction,
    Stage,
    Walkthrough,
)
from kf_widgets.lessons.sessions import begin
from kf_widgets.lessons.steps import LessonMove
from kf_widgets.lessons.story import Story
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.text.rules import RULES

SINGLE = {"title": str, "task": str, "success": str, "start": Game, "goal": Fact, "turns": int}
LISTS: dict[str, type] = {
    **dict.fromkeys(("rules", "hints", "spotlight"), str),
    **dict.fromkeys(("solution", "reply", "script", "between"), LessonMove),
    "asks": Ask,
    "shows": Fact,
    "stages": Stage,
}


def _fail(problem: str, **values: object) -> NoReturn:
    raise KeyForgeError(say(f"teaching.{problem}", **values))


def _expect(field: str, value: object, fine: bool, wanted: str) -> None:
    if not fine:
        _fail("wrong_type", field=field, value=shortened(repr(value)), wanted=say(f"teaching.wanted.{wanted}"))


def _is_list(value: object, kind: type) -> bool:
    return type(value) in (list, tuple) and isinstance(value, Iterable) and all(isinstance(x, kind) for x in value)


def _check_types(lesson: Lesson) -> None:
    for field, value in vars(lesson).items():
        if field in SINGLE:
            _expect(field, value, isinstance(value, SINGLE[field]), SINGLE[field].__name__)
        elif field in LISTS:
            _expect(field, value, _is_list(value, LISTS[field]), f"list_of_{LISTS[field].__name__}")
        elif field == "mistakes":
            _expect(
                field, value, isinstance(value, Mapping) and all(_is_list(x, LessonMove) for x in value.values()), field
            )
        elif field == "knobs":
            _expect(field, value, isinstance(value, Mapping) and _is_list([*value.values()], Knob), field)
        elif field == "build":
            _expect(field, value, callable(value), field)


def _check_exercise(exercise: Exercise) -> None:
    grader = Grader(exercise)
    untouched = grader.play([])
    if exercise.goal.of(untouched):
        _fail("already_met")
    solution = grader.play(exercise.solution)
    _check_played("solution", solution)
    for name in exercise.goal.cards:
        # A scenario fills its decks by itself, so a card that stays buried in one is not really there.
        copies, met = untouched.copies(name), {card for event in solution.events for card in event.cards}
        if untouched.state.place[copies[0]][1] == "deck" and met.isdisjoint(copies):
            raise KeyForgeError(say("errors.not_on_table", card=name))
    if not grader.solved(solution.now):
        _fail("not_solved", log=" ".join(line.text for line in solution.lines()))
    if any(grader.out_of_time(moment) and not grader.solved(moment) for moment in solution.moves()[:-1]):
        _fail("too_few_turns", turns=exercise.turns)
    for name, story in grader.mistakes.items():
        if not story.refusal:
            _check_played("mistakes", story)
        if not story.refusal and grader.solved(story.now):
            _fail("mistake_solves", name=shortened(name))


def _check_played(field: str, story: Story) -> None:
    if story.refusal:
        _fail("refused", field=field, reason=story.refusal)
    if choice := story.game().choice:
        _fail("left_open", field=field, question=repr(choice))


def _check_askable(field: str, facts: Iterable[object]) -> None:
    if not (facts := list(facts)) or any(not isinstance(fact, Fact) or fact.name == "goal" for fact in facts):
        _fail("not_askable", field=field)


def check(lesson: Lesson) -> None:
    _check_types(lesson)
    lesson.rules = [RULES[rule].id for rule in lesson.rules]
    match lesson:
        case Exercise():
            _check_exercise(lesson)
        case Prediction():
            _check_askable("asks", (ask.fact for ask in lesson.asks))
        case Exploration() | Comparison():
            _check_askable("shows", lesson.shows)
        case Walkthrough():
            _expect("stages", lesson.stages, bool(lesson.stages), "list_of_Stage")
    session = begin(lesson)
    session.page()
    session.text_form()
