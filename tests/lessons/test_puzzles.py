"""Every puzzle can be solved, but not by playing the obvious moves."""

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot
from kf_widgets.lessons.grading import Grader
from kf_widgets.lessons.toughest_reply import toughest_reply
from kf_widgets.teach import Exercise, aember, reap

PUZZLES = [lesson for lesson in kf.EXERCISES.values() if getattr(lesson, "puzzle", False)]
MOST_POSITIONS = 5000

for_each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)


def beginner_solves(puzzle):
    grader = Grader(puzzle)
    moment = grader.start
    while not grader.solved(moment) and (moment.question or not grader.out_of_time(moment)):
        moment = grader.replied(BeginnerBot().decide(moment).made_at(moment))
    return grader.solved(moment)


def test_there_are_at_least_sixteen():
    assert len(PUZZLES) >= 16


@for_each_puzzle
def test_a_search_solves_it(puzzle):
    grader = Grader(puzzle)
    assert grader.can_be_solved(grader.start, MOST_POSITIONS)


@for_each_puzzle
def test_the_beginner_fails_it(puzzle):
    assert not beginner_solves(puzzle)


def test_the_beginner_does_solve_a_plain_task():
    start = kf.scenario(you=["Groke"], aember=5)
    assert beginner_solves(Exercise(task="Reach 6.", start=start, goal=aember() >= 6, solution=[reap("Groke")]))


@for_each_puzzle
def test_no_listed_mistake_could_still_be_saved(puzzle):
    grader = Grader(puzzle)
    assert [name for name, story in grader.mistakes.items() if grader.can_be_solved(story.now, MOST_POSITIONS)] == []


@pytest.mark.parametrize(("held", "winner"), [(7, None), (8, 0)])
def test_the_toughest_reply_finds_the_house_that_stops_the_win(held, winner):
    thieves = ["Yantzee Gang", "Bordan the Redeemed"]
    game = kf.scenario(opponent=thieves, aember=held, keys=2, active="opponent", step="house")
    toughest_reply().make(game)
    assert game.winner == winner
    assert game.find("Bordan the Redeemed").aember == 2
