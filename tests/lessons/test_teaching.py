"""A teacher's own lessons, and how any exercise answers a learner."""

import re

import pytest

import kf_widgets as kf
from kf_widgets.lessons.sessions import begin
from kf_widgets.teach import (
    Ask,
    Exercise,
    Prediction,
    Stage,
    Walkthrough,
    aember,
    choose_house,
    destroyed,
    end_turn,
    fight,
    happened,
    play,
    reap,
    scenario,
)
from kf_widgets.widgets.course.lesson_board import LessonBoard
from tests.lessons.lessons import buttons, finished, make, told
from tests.manual import BLOCK
from tests.support import ROOT

GUIDE = (ROOT / "docs/python.md").read_text("utf-8").partition("## Writing a lesson")[2]


def exercise(**changes):
    fields = {
        "title": "Armor",
        "task": "Destroy Sir Marrows.",
        "start": scenario(you=["Culf the Quiet", "Groke"], opponent=["Sir Marrows", "Redlock"], hand=["Pound"]),
        "goal": destroyed("Sir Marrows"),
        "solution": [fight("Culf the Quiet", "Sir Marrows")],
    }
    return Exercise(**fields | changes)


def in_one_fight(**changes):
    return exercise(start=scenario(you=["Culf the Quiet"], opponent=["Sir Marrows", "Redlock"]), **changes)


@pytest.mark.parametrize("name", ["lesson", "prediction", "exploration", "comparison", "walkthrough"])
def test_each_example_in_the_docs_displays_itself_and_can_be_finished(name):
    names = {}
    exec("".join(code for _, code in BLOCK.findall(GUIDE)), names)
    shown, _ = names[name]._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in shown
    assert shown["text/plain"].startswith(names[name].title)
    assert finished(names[name]).finished


BAD_INPUT = {
    "The solution doesn't reach the goal. This is what it does: Groke": lambda: exercise(solution=[reap("Groke")]),
    "refuse a move in “solution”": lambda: exercise(solution=[reap("Groke"), reap("Groke")]),
    "stops at a question": lambda: exercise(solution=[play("Pound")]),
    "Umbra": lambda: exercise(goal=destroyed("Sir Marrows") | destroyed("Umbra")),
    "Foozle": lambda: exercise(solution=[reap("Foozle")]),
    "Did you mean Sir Marrows?": lambda: exercise(goal=destroyed("Sir Marows")),
    "no “hint”. Did you mean: hints": lambda: exercise(hint="Count."),
    "needs “goal”": lambda: Exercise(start=scenario(), solution=[]),
    "by name": lambda: Exercise("Armor"),
    "“goal” must be a fact": lambda: exercise(goal=aember() == 6),
    "“hints” must be a list": lambda: exercise(hints="Count."),
    "“solution” must be a list": lambda: exercise(solution=reap("Groke")),
    "“mistakes” must be feedback": lambda: exercise(mistakes=[reap("Groke")]),
    "“start” must be a position": lambda: exercise(start=["Groke"]),
    "not with and": lambda: exercise(goal=destroyed("Sir Marrows") and destroyed("Redlock")),
    "in brackets": lambda: exercise(goal=aember() >= 6 & destroyed("Redlock")),
    "not 'me'": lambda: exercise(goal=aember("me") >= 1),
    "nearest are: reaped": lambda: exercise(goal=happened("reap") >= 1),
    "before any move": lambda: exercise(goal=aember() >= 0),
    "“Oops” reaches the goal": lambda: exercise(mistakes={"Oops": [fight("Culf the Quiet", "Sir Marrows")]}),
    "keyword.taunt": lambda: exercise(rules=["keyword.tuant"]),
    "turns=1": lambda: exercise(
        goal=aember() >= 1,
        reply=[choose_house("sanctum")],
        solution=[end_turn(), choose_house("brobnar"), play("Pound", "Redlock")],
    ),
    "can only be a goal": lambda: Prediction(
        start=scenario(), script=[end_turn()], asks=[Ask(happened("reaped") >= 1)]
    ),
}


@pytest.mark.parametrize("message", BAD_INPUT)
def test_bad_input_gets_a_clear_error(message):
    with pytest.raises(kf.KeyForgeError, match=re.escape(message)):
        BAD_INPUT[message]()


def test_a_way_that_the_teacher_did_not_think_of_passes():
    session = begin(exercise())
    make(session, [play("Pound", "Sir Marrows"), fight("Groke", "Sir Marrows")])
    assert (session.finished, session.missed) == (True, False)


def test_a_wrong_try_that_is_not_listed_is_told_its_cause():
    session = begin(in_one_fight(rules=["damage.destroys"]))
    make(session, [fight("Culf the Quiet", "Redlock")])
    assert [(each.text, each.rule) for each in session.page().paragraphs] == [
        (
            "The mistake was **attacking Redlock with Culf the Quiet**. After that, there was no way to "
            "destroy Sir Marrows.",
            None,
        ),
        ("Culf the Quiet was your only way to reach Sir Marrows, and that move wasted it.", None),
    ]
    session.press("retry")
    assert session.game.find("Redlock").zone == "battleline"


def test_a_try_is_not_failed_while_the_goal_can_still_be_reached():
    session = begin(exercise())
    make(session, [reap("Groke")])
    assert (session.verdict, session.missed) == ("open", False)


def test_ending_the_turn_too_soon_is_told_so():
    session = begin(exercise())
    make(session, [end_turn()])
    assert told(session).startswith("The mistake was **ending the turn**. You didn't manage to destroy Sir Marrows.")
    assert "retry" in buttons(session)


def test_show_me_plays_the_solution_move_by_move_and_leaves_it_to_be_done():
    board = LessonBoard(exercise(solution=[play("Pound", "Sir Marrows"), fight("Groke", "Sir Marrows")]))
    board.press("show")
    assert (board.guide["progress"], told(board.session, "task")) == ("1 of 2", "You play Pound.")
    board.press("forward")
    assert told(board.session, "task") == "Groke picks its target: Sir Marrows."
    assert [card.id for card in board.frame.table.sides[1].battleline] == ["redlock"]
    board.press("stop")
    assert (board.finished, board.locked, len(board.game.log)) == (False, False, 0)


def test_a_walkthrough_takes_either_copy_of_a_card_and_takes_back_any_other_move():
    start = scenario(you=["Groke", "Groke", "Foozle"])
    for copy in start.table().sides[0].battleline[:2]:
        session = begin(Walkthrough(title="Reap", start=start, stages=[Stage("Reap with Groke.", reap("Groke"))]))
        session.game.reap("Foozle")
        assert "taken back" in told(session, "hint")
        session.game.reap(copy)
        assert (session.finished, session.game.players[0].aember) == (True, 1)
