"""A lesson accepts just what it asks for, and a listed mistake's feedback goes only to the tries that it describes."""

import pytest

import kf_widgets as kf
from kf_widgets.engine.cards import Card
from kf_widgets.lessons.sessions import begin
from kf_widgets.puzzles.goals import Challenge
from kf_widgets.teach import Exercise, Walkthrough, action, aember, are_neighbors, end_turn, fight, play, reap, scenario
from kf_widgets.widgets.course.lesson_board import LessonBoard
from tests.lessons.every_line import endings
from tests.lessons.lessons import buttons, click, for_each, make, told


def at_stage(lesson_id, name):
    session = begin(kf.EXERCISES[lesson_id])
    while session.stage.name != name:
        session.press("do_it" if session.stage.step else "next")
    return session


@pytest.mark.parametrize(("host", "stage"), [("Shooler", "upgrade"), ("Groke", "artifact")])
def test_blood_of_titans_is_accepted_only_on_groke(host, stage):
    board = LessonBoard(kf.EXERCISES["play/four-types"])
    while board.session.stage.name != "upgrade":
        board.press("do_it" if board.session.stage.step else "next")
    click(board, [play("Blood of Titans", host)])
    assert board.session.stage.name == stage
    assert (board.game.find("Blood of Titans").zone == "hand") == (host == "Shooler")
    assert ("taken back" in told(board.session)) == (host == "Shooler")


def picks(moment, by_title):
    cards = [answer for _, answer in moment.given_answers() if isinstance(answer, Card)]
    return [(card.owner, card.id if by_title else None) for card in cards]


@for_each(Walkthrough)
def test_a_stage_takes_every_way_to_make_its_move_that_picks_the_cards_asked_for_and_no_other(lesson):
    session = begin(lesson)
    while stage := session.stage:
        if stage.step and not (start := session.game.moment).question:
            asked = kf.Game.at(start, session.game.seating)
            stage.step.make(asked)
            for ending in endings(start, asked.moment.action):
                session.game.move_to(ending)
                right = picks(ending, not stage.any_card) == picks(asked.moment, not stage.any_card)
                assert (session.stage is not stage) == right, stage.name
                if right:
                    session.on_previous()
        session.press("do_it" if stage.step else "next")


def test_a_stage_that_offers_a_free_pick_takes_any():
    session = at_stage("archives/put-away", "play")
    session.game.play("Labwork", "Knoxx")
    assert session.stage.name != "play"


@pytest.mark.parametrize(
    ("lesson_id", "name", "other_way"),
    [
        ("main/any-order", "just-played", [reap("Groke"), play("Foozle"), reap("Foozle")]),  # "Groke is ready to reap"
        ("use/twice", "exhausted", [fight("Groke", "Mighty Tiger"), reap("Groke")]),  # "Reaping exhausted Groke"
    ],
)
def test_a_refusal_that_came_about_in_another_way_does_not_get_the_feedback(lesson_id, name, other_way):
    lesson = kf.EXERCISES[lesson_id]
    for steps, mistake in ((lesson.mistakes[name], name), (other_way, None)):
        session = begin(lesson)
        make(session, steps)
        assert session.mistake == mistake


def test_the_right_flank_is_not_taken_for_the_wrong_one_that_is_listed():
    lesson = Exercise(
        task="Put Brammo next to Groke, and gain 1 Æmber.",
        start=scenario(you=["Groke", "Foozle"], hand=["Brammo"]),
        goal=are_neighbors("Brammo", "Groke") & (aember() >= 1),
        solution=[play("Brammo", flank="left"), reap("Groke")],
        mistakes={"That is the far flank.": [play("Brammo", flank="right")]},
    )
    for flank, verdict in (("left", "open"), ("right", "failed")):
        session = begin(lesson)
        make(session, [play("Brammo", flank=flank)])
        assert session.verdict == verdict


def test_a_cost_that_is_raised_only_for_the_opponents_turn_does_not_fail_a_puzzle_of_forging_next_turn():
    start = scenario(you=["Dust Imp", "Lash of Broken Dreams"], aember=5)
    goal = Challenge("forge", {}).goal()
    session = begin(Exercise(task="Forge next turn.", start=start, goal=goal, solution=[reap("Dust Imp"), end_turn()]))
    make(session, [action("Lash of Broken Dreams"), reap("Dust Imp"), end_turn()])
    assert session.finished


@pytest.mark.parametrize("leads_on", [True, False])
def test_a_failed_exercise_has_a_way_on_wherever_something_follows_it(leads_on):
    board = LessonBoard(kf.EXERCISES["reap/anyone"], leads_on=leads_on)
    click(board, [fight("Brammo", "Dust Imp")])
    assert "retry" in buttons(board.session)
    assert ("onward" in [each["id"] for each in board.guide["buttons"]]) == leads_on
    assert not board.done
