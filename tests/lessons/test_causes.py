"""Every wrong try is told its cause, and what it is told is true."""

import random
from functools import cache

import pytest

import kf_widgets as kf
from kf_widgets.lessons.causes import explaining, wording
from kf_widgets.lessons.causes.explaining import explain
from kf_widgets.lessons.causes.lines import Lines
from kf_widgets.lessons.sessions import begin
from kf_widgets.teach import Exercise, destroyed, discard, end_turn, fight, happened, play, reap, scenario
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.language import speaking
from tests.lessons.claims import Judge
from tests.lessons.every_line import Tree, endings
from tests.lessons.lessons import buttons, lessons, make, told

EXERCISES = {lesson.id: lesson for lesson in lessons(Exercise)}
LONGER_TRIES = 6


def first_moves(tree):
    start = tree.grader.start
    return [tree.grader.replied(end) for move in start.legal or [None] for end in endings(start, move)]


def longer_try(tree, dice):
    """Good moves for a while, and then any, to the end of the try or until the dice stop it."""
    moment, good_moves = tree.grader.start, dice.randrange(1, 4)
    while ways := tree.at(moment).ways:
        if not tree.at(moment).solvable and dice.random() < 0.3:
            break
        way = dice.choice([way for way in ways if good_moves > 0 and way.to.solvable and way.to.ways] or ways)
        # Another order of the same moves may have reached this stop first, with its answers in another order.
        made = [end for end in endings(moment, way.move) if end.answers == way.made.answers]
        moment, good_moves = tree.grader.replied(made[0] if made else next(endings(moment, way.move))), good_moves - 1
    return moment


@cache
def failures(exercise_id):
    """A judge for each failing first move, and one for each failing longer try."""
    tree, dice = Tree(EXERCISES[exercise_id]), random.Random(exercise_id)
    lines = Lines(tree.grader)
    tries = first_moves(tree), [longer_try(tree, dice) for _ in range(LONGER_TRIES)]
    return [[Judge(tree, end, explain(lines, end)) for end in ends if not tree.at(end).solvable] for ends in tries]


def is_general(diagnosis):
    """It says what was lost, but names no card, rule or move that is the reason."""
    return {claim.kind for claim in (*diagnosis.shortfall, *diagnosis.reasons)} <= {
        "out_of_reach", "not_together", "at_best", "needless",
    }  # fmt: skip


@pytest.mark.parametrize("exercise_id", EXERCISES)
def test_every_claim_is_true_and_every_failing_first_move_gets_a_cause(exercise_id):
    first, longer = failures(exercise_id)
    for judge in (*first, *longer):
        for language in LANGUAGES:
            with speaking(language):
                text = " ".join(paragraph.text for paragraph in wording.paragraphs(judge.diagnosis))
            assert not {"“”", "„”", "  ", " ."} & {text[at : at + 2] for at in range(len(text))}, text
        assert judge.false_claims() == [], text
        assert judge.diagnosis.fatal, text
    assert [wording.blame(judge.diagnosis) for judge in first if is_general(judge.diagnosis)] == []


def explained(lesson, *moves):
    session = begin(kf.EXERCISES[lesson] if isinstance(lesson, str) else lesson)
    make(session, moves)
    assert session.verdict == "failed"
    return session


def test_pound_on_the_squadron_is_told_that_only_pound_reaches_umbra():
    session = explained("taunt/around-the-guard", play("Pound", "Skybooster Squadron"))
    assert [(each.text, each.rule) for each in session.page().paragraphs] == [
        (
            "The mistake was **playing Pound on Skybooster Squadron**. After that, there was no way to destroy Umbra.",
            None,
        ),
        (
            "Pound was your only way to reach Umbra, and that move wasted it. "
            "Umbra can't be attacked: its neighbor Yxilx Dominator has taunt.",
            "keyword.taunt",
        ),
    ]
    kf.set_language("pl")
    assert "Tylko karta" in told(session)


def test_discarding_brammo_is_explained_as_well_as_discarding_foozle():
    assert "The goal needed you to play Brammo. A discarded card" in told(
        explained("main/any-order", discard("Brammo"))
    )


def test_a_puzzle_names_the_earlier_move_that_lost_it_and_goes_back_to_just_before_it():
    good = fight("Umbra", "Shooler")
    session = explained("harder-puzzles/plague", good, reap("Knuckles Bolton"), discard("Plague Rat"), end_turn())
    assert told(session).startswith("The mistake came earlier, at move 2: **reaping with Knuckles Bolton**.")
    assert "Brain Eater" not in told(session, "mistake")
    session.press("take_back")
    assert (session.verdict, session.grader.story(session.game.moment).beats) == (
        "open",
        session.grader.play([good]).beats,
    )
    make(session, session.lesson.solution[1:])
    assert session.finished


def test_a_first_move_is_taken_back_by_trying_again():
    assert buttons(explained("main/any-order", discard("Brammo"))) == ["retry", "watch", "show"]


def test_a_teachers_limit_on_the_moves_is_explained():
    lesson = Exercise(
        task="Destroy Sir Marrows in one fight.",
        start=scenario(you=["Groke", "Culf the Quiet"], opponent=["Sir Marrows"]),
        goal=destroyed("Sir Marrows") & (happened("attacked") <= 1),
        solution=[fight("Culf the Quiet", "Sir Marrows")],
    )
    assert told(explained(lesson, fight("Groke", "Sir Marrows"))).endswith(
        "there was no way to destroy Sir Marrows and also keep to 1 fight. Sir Marrows's armor stops 2 damage."
    )


@pytest.mark.parametrize("allowance", [0, 3, 10, 30, 100, 300])
def test_a_search_that_is_cut_short_says_less_and_nothing_false(monkeypatch, allowance):
    monkeypatch.setattr(explaining, "MOVES_TO_FIND", allowance)
    monkeypatch.setattr(explaining, "MOVES_TO_COMPARE", allowance)
    for judge in failures("harder-puzzles/piggy-bank")[1]:
        found = explain(Lines(judge.tree.grader), judge.end)
        assert Judge(judge.tree, judge.end, found).false_claims() == [] if found else not judge.tree.at(judge.end).over
