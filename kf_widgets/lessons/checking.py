"""Telling a teacher at once what is wrong with a lesson of their own. The course's lessons have tests for that."""

from __future__ import annotations

import difflib
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import MISSING, Field
from types import UnionType
from typing import NoReturn

from kf_widgets.lessons.grading import Gradable, Grader
from kf_widgets.scripts.moves import AnyMove
from kf_widgets.scripts.statements import Fact
from kf_widgets.scripts.story import Story
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened


def _fail(problem: str, **values: object) -> NoReturn:
    raise KeyForgeError(say(f"teaching.{problem}", **values))


def check_names(kind: str, fields: Sequence[Field[object]], unnamed: Sequence[object], given: Collection[str]) -> None:
    """Python's own complaints about a misspelt or missing field are not for teachers."""
    known = [each.name for each in fields]
    if unnamed:
        _fail("unnamed", kind=kind)
    for name in given:
        if name not in known:
            nearest = ", ".join(difflib.get_close_matches(name, known) or known)
            _fail("unknown_field", kind=kind, field=name, nearest=nearest)
    for each in fields:
        # With nothing given at all, this is `copy` at work.
        if given and each.name not in given and each.default is MISSING and each.default_factory is MISSING:
            _fail("missing_field", kind=kind, field=each.name)


def expect(field: str, value: object, fine: bool, wanted: str) -> None:
    if not fine:
        _fail("wrong_type", field=field, value=shortened(repr(value)), wanted=say(f"teaching.wanted.{wanted}"))


def is_list(value: object, kind: type | UnionType) -> bool:
    return type(value) in (list, tuple) and isinstance(value, Iterable) and all(isinstance(x, kind) for x in value)


def expect_each(kind: type, **fields: object) -> None:
    for field, value in fields.items():
        expect(field, value, isinstance(value, kind), kind.__name__)


def expect_lists(kind: type, **fields: object) -> None:
    for field, value in fields.items():
        expect(field, value, is_list(value, kind), f"list_of_{kind.__name__}")


def expect_scripts(**fields: object) -> None:
    for field, value in fields.items():
        expect(field, value, is_list(value, AnyMove), "list_of_moves")


def check_askable(field: str, facts: Sequence[Fact], story: Story) -> None:
    """Each fact is read and worded once, which fails if it names a card that isn't there."""
    if not facts or not all(isinstance(fact, Fact) and fact.askable for fact in facts):
        _fail("not_askable", field=field)
    for fact in facts:
        fact.of(story)
        fact.question(story)


def check_exercise(exercise: Gradable) -> None:
    mistakes = exercise.mistakes
    paired = isinstance(mistakes, Mapping) and all(is_list(each, AnyMove) for each in mistakes.values())
    expect("mistakes", mistakes, paired, "mistakes")
    grader = Grader(exercise)
    untouched = grader.play([])
    if exercise.goal.holds(untouched):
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
    # A try is graded only once the opponent's reply is over.
    graded = [moment for moment in solution.moves()[:-1] if moment.state.active == 0 or not exercise.reply]
    if any(grader.out_of_time(moment) and not grader.solved(moment) for moment in graded):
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
