"""Fresh questions on a rule, made from the course's lessons and from drills."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import ClassVar

from kf_widgets.game.game import Game
from kf_widgets.lessons.course import EXERCISES
from kf_widgets.lessons.course.drills import DRILLS
from kf_widgets.lessons.grading import Grader
from kf_widgets.lessons.kinds import Ask, Exercise, Exploration, Knob, Lesson, Prediction
from kf_widgets.scripts.story import play_out, starting_point
from kf_widgets.text.catalogue import FALLBACK, section
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.rules import RULES

QUESTIONS_ASKED = 2
ROLLS = 40


@dataclass(kw_only=True, eq=False, repr=False)
class Quiz(Prediction):
    """A prediction about a table dealt by chance. The rule's own text explains the answer."""

    situation: Callable[[], str]
    checked: ClassVar[bool] = False

    def words(self, name: str, **values: object) -> str:
        if name == "task":
            return self.situation()
        return RULES[self.rules[0]].text if name == "success" else ""


def _turned(knob: Knob, chance: Random) -> int | bool:
    return chance.random() < 0.5 if isinstance(knob.value, bool) else chance.randint(knob.least, knob.most)


def quiz(exploration: Exploration, rule: str, chance: Random) -> Quiz | None:
    """The knobs are rolled until the engine cites the rule. Failing that, any roll will do for the main rule."""
    chosen = None
    for _ in range(ROLLS):
        start = exploration.build(**{name: _turned(knob, chance) for name, knob in exploration.knobs.items()})
        story = play_out(starting_point(start), exploration.script)
        if story.now.question is None and rule in story.rules():
            chosen = start
            break
        if story.now.question is None and rule == exploration.rules[0]:
            chosen = start
    if chosen is None:
        return None
    asks = [Ask(fact) for fact in exploration.shows[:QUESTIONS_ASKED]]
    situation = partial(exploration.words, "situation")
    return Quiz(situation=situation, rules=[rule], start=chosen, script=exploration.script, asks=asks)


def drilled(rule: str, chance: Random) -> Quiz:
    drill = DRILLS[rule]
    start, script, facts, told = drill(chance)
    situation = partial(say, f"review.drill.{drill.__name__}", **told)
    return Quiz(situation=situation, rules=[rule], start=start, script=script, asks=[Ask(fact) for fact in facts])


def _plays_alike(one: Exercise, other: Exercise) -> bool:
    graders = Grader(one), Grader(other)
    for steps in (one.solution, *one.mistakes.values()):
        before, after = (grader.play(steps) for grader in graders)
        outcomes = [(each.beats, str(each.refusal), one.goal.of(each)) for each in (before, after)]
        if outcomes[0] != outcomes[1]:
            return False
    return True


def mirrored(exercise: Exercise) -> Exercise | None:
    """The exercise with its battlelines and hands reversed, if its moves and its words still hold for that."""
    words = (text for key, text in section("course", FALLBACK).items() if key.startswith(f"course.{exercise.id}."))
    if exercise.start.choice or re.search(r"\b(left|right)", " ".join(words), re.IGNORECASE):
        return None
    position = exercise.start.position()
    for side in position["players"]:
        side.update({pile: side[pile][::-1] for pile in ("battleline", "hand") if pile in side})
    try:
        mirror = replace(exercise, start=Game.from_position(position))
        return mirror if _plays_alike(exercise, mirror) else None
    except KeyForgeError:
        return None


def variation(rule: str, chance: Random, missed_in: str = "") -> Lesson | None:
    """A question on the rule, as unlike the lesson `missed_in` as the course can make it."""
    if rule in DRILLS:
        return drilled(rule, chance)
    teaching = [lesson for lesson in EXERCISES.values() if rule in lesson.rules]
    teaching = [each for each in teaching if not getattr(each, "puzzle", False) or each.id == missed_in]
    chance.shuffle(teaching)
    # First explorations and the lessons that are about this rule above all, and last the lesson itself.
    teaching.sort(key=lambda each: (each.id == missed_in, each.rules[0] != rule and not isinstance(each, Exploration)))
    for lesson in teaching:
        if isinstance(lesson, Exploration) and (made := quiz(lesson, rule, chance)):
            return made
        if isinstance(lesson, Exercise):
            return mirrored(lesson) or lesson
        if isinstance(lesson, Prediction):
            return lesson
    return None
