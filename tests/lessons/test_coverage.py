"""The course, held against the list of rules and the list of common mistakes."""

import importlib
from functools import cache
from pathlib import Path

import pytest

import kf_widgets as kf
from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.lessons.course.outline import CHAPTERS, LATER_CHAPTERS
from kf_widgets.lessons.sessions import begin
from kf_widgets.lessons.strategy import Odds
from kf_widgets.scripts.story import Story, play_out
from kf_widgets.teach import Comparison, Exercise, Exploration, Prediction, Walkthrough
from tests.lessons.lessons import finished, lessons

ON_SHEET = [rule.id for rule in kf.RULES.values() if rule.on_sheet]
ENGINE_SOURCE = "".join(path.read_text("utf-8") for path in (Path(kf.__file__).parent / "engine").rglob("*.py"))

# These say what the game is. No move depends on them.
ONLY_TOLD = {"game.two-players", "game.goal", "game.full-rulebook", "deck.unique", "deck.fixed", "card.symbols"}
# The engine cites these only in rarer cases. In the plain case, it cites the rule on the right.
CITED_AS = {
    "ready.two-states": "ready.all",
    "discard.owner-pile": "upgrade.leaves-with-host",
    "use.active-house": "reap.gain",
    "use.creature": "use.action-ability",
    "use.artifact": "use.action-ability",
    "ability.card-beats-rules": "ready.two-states",
    "fight.damage-equals-power": "fight.simultaneous",
}
COMMON_MISTAKES = {
    number: lesson_id
    for chapter in CHAPTERS
    for number, lesson_id in getattr(
        importlib.import_module(f"kf_widgets.lessons.course.{chapter.module}"), "COMMON_MISTAKES", {}
    ).items()
}


def stories(lesson):
    """What the engine does when the lesson is played, with the moves that it refuses there."""
    session = begin(lesson)
    match lesson:
        case Exercise():
            refused = (story for story in session.grader.mistakes.values() if story.refusal)
            return [session.grader.play(lesson.solution), *refused]
        case Comparison():
            return [lesson.story(True)]
        case Odds():
            return [play_out(session.start, option.moves) for option in lesson.options.values()]
        case Walkthrough():
            session = finished(lesson)
            return [Story(session.start, session.game.moment)] if any(stage.step for stage in lesson.stages) else []
    return [session.story]


@cache
def cited(lesson):
    rules = set()
    for story in stories(lesson):
        questions = (asked.question for moment in story.moments for asked, _ in moment.given_answers())
        rules |= story.rules() | {each.rule for each in (*story.start.story, *questions)}
    return rules


def test_there_are_80_exercises_of_which_15_are_puzzles():
    assert len(lessons(Exercise, Prediction, Exploration, later=False)) >= 80
    assert sum(lesson.puzzle for lesson in lessons(Exercise)) >= 15


def test_no_two_lessons_share_an_id():
    assert [lesson.id for chapter in (*CHAPTERS, *LATER_CHAPTERS) for lesson in chapter.lessons] == list(kf.EXERCISES)


@pytest.mark.parametrize("rule", ON_SHEET)
def test_each_rule_of_the_sheet_is_taught_and_played(rule):
    teaching = [
        lesson for lesson in lessons(later=False) if rule in lesson.rules and not getattr(lesson, "puzzle", False)
    ]
    assert teaching
    if rule not in ONLY_TOLD:
        assert any(map(cited, teaching)), "no move is made in its lessons"
        if f'"{rule}"' in ENGINE_SOURCE:
            assert any({rule, CITED_AS.get(rule)} & cited(lesson) for lesson in teaching), "the engine never applies it"


def test_each_keyword_of_the_sheet_has_a_comparison_and_an_exercise():
    nine = {name for name in KEYWORDS if f"keyword.{name}" in ON_SHEET}
    assert len(nine) == 9
    assert {lesson.keyword for lesson in lessons(Comparison, later=False)} == nine
    assert {f"keyword.{name}" for name in nine} <= {lesson.rules[0] for lesson in lessons(Exercise)}


@pytest.mark.parametrize("number", range(1, 16))
def test_each_common_mistake_has_a_lesson_that_answers_it(number):
    lesson = kf.EXERCISES[COMMON_MISTAKES[number]]
    assert lesson.mistakes if isinstance(lesson, Exercise) else any(ask.mistakes for ask in lesson.asks)


def test_the_lesson_for_a_common_mistake_teaches_a_rule_that_corrects_it():
    listed = Path(__file__).parents[3] / "shared/rules/mistakes.md"
    if not listed.exists():
        pytest.skip("The list of common mistakes is not beside the checkout.")
    entries = [line for line in listed.read_text("utf-8").splitlines() if line.startswith("- **Rules:**")]
    assert len(entries) == len(COMMON_MISTAKES)
    for number, rules in enumerate(entries, 1):
        assert any(f"`{rule}`" in rules for rule in kf.EXERCISES[COMMON_MISTAKES[number]].rules), number
