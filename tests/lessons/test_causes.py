"""Every wrong try is told its cause, and what it is told is true."""

import random
from functools import cache
from typing import get_args

import pytest

import kf_widgets as kf
from kf_widgets.lessons.causes import explaining, wording
from kf_widgets.lessons.causes.claims import Claim, ClaimKind
from kf_widgets.lessons.causes.explaining import explain
from kf_widgets.lessons.causes.lines import Lines
from kf_widgets.lessons.grading import Grader
from kf_widgets.lessons.sessions import begin
from kf_widgets.puzzles.collection import shipped
from kf_widgets.scripts.moves import prophesy, raise_tide
from kf_widgets.teach import (
    Exercise,
    action,
    choose_house,
    destroyed,
    discard,
    end_turn,
    fight,
    happened,
    play,
    reap,
    scenario,
)
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.language import speaking
from tests.lessons.claims import Judge
from tests.lessons.every_line import Tree, endings
from tests.lessons.lessons import buttons, lessons, make, told
from tests.lessons.odd_exercises import TEACHERS

COURSE = {lesson.id: lesson for lesson in lessons(Exercise)}
FIRST = sorted(each for each, record in shipped().items() if not record.later_set)
LATER = [each for each, record in shipped().items() if record.later_set]
MINED = {puzzle_id: kf.PUZZLES[puzzle_id] for puzzle_id in (*FIRST[:: len(FIRST) // 16], *LATER[6::12])}
STUNNED_KRUMP = "stop-63f261"
MINED[STUNNED_KRUMP] = kf.PUZZLES[STUNNED_KRUMP]
EXERCISES = COURSE | TEACHERS | MINED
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
    judges = [], []
    for ends, judged in zip(tries, judges, strict=True):
        for end in ends:
            found = explain(lines, end)
            if found:
                judged.append(Judge(tree, end, found))
            else:
                assert tree.at(end).solvable or tree.grader.mistake_made(end), "lost, and told nothing"
    return judges


def is_general(diagnosis):
    """It says what was lost, but names no card, rule or move that is the reason."""
    return {claim.kind for claim in (*diagnosis.shortfall, *diagnosis.reasons)} <= {
        "out_of_reach", "not_together", "at_best", "needless",
    }  # fmt: skip


@pytest.mark.parametrize("exercise_id", EXERCISES)
def test_every_failing_try_is_told_its_fatal_move_and_every_claim_is_true(exercise_id):
    first, longer = failures(exercise_id)
    for judge in (*first, *longer):
        for language in LANGUAGES:
            with speaking(language):
                text = " ".join(paragraph.text for paragraph in wording.paragraphs(judge.diagnosis))
            assert not {"“”", "„”", "  ", " ."} & {text[at : at + 2] for at in range(len(text))}, text
        assert judge.false_claims() == [], text
        assert judge.diagnosis.fatal, text


@pytest.mark.parametrize(
    ("exercises", "share"), [(COURSE, 0), (TEACHERS, 0), (MINED, 0.05)], ids=["course", "teachers", "mined"]
)
def test_hardly_any_failing_first_move_gets_a_general_reply(exercises, share):
    found = [(name, judge.diagnosis) for name in exercises for judge in failures(name)[0]]
    general = [(name, wording.blame(diagnosis)) for name, diagnosis in found if is_general(diagnosis)]
    assert found
    assert len(general) <= share * len(found), general


def all_judges():
    return (judge for exercise_id in EXERCISES for tries in failures(exercise_id) for judge in tries)


def falsified(claim, state):
    """The claim with another number, or else about other cards or another event."""
    if claim.kind in ("out_of_reach", "not_together"):
        return claim._replace(detail=[claim.detail[0]._replace(part=~claim.detail[0].part)])
    if claim.kind in ("told", "undone"):
        return claim._replace(detail=[claim.detail[0]._replace(amount=99)])
    if claim.kind == "key_cost":
        return claim._replace(detail=[*claim.detail, *claim.detail])
    if claim.kind == "outraced":
        return claim._replace(certain=not claim.certain)
    if claim.kind in ("at_best", "cannot_afford", "armored", "survived", "repriced", "answered", "needed"):
        return claim._replace(amount=claim.amount + 9)
    stranger = state.sides[1].deck[0]
    if claim.kind == "other_answer":
        return claim._replace(detail=(claim.detail[0], stranger))
    return claim._replace(card=stranger, cards=[stranger])


@pytest.mark.parametrize("kind", sorted(set(get_args(ClaimKind)) - {"needless"}))
def test_each_kind_of_claim_is_made_and_a_false_one_would_be_caught(kind):
    made = ((judge, claim) for judge in all_judges() for claim in judge.claims if claim.kind == kind)
    judge, claim = next(made)
    assert getattr(judge, kind)(claim)
    assert not getattr(judge, kind)(falsified(claim, judge.start.state))


def test_a_true_line_of_the_log_that_has_nothing_to_do_with_it_would_be_caught():
    tree = Tree(EXERCISES["taunt/around-the-guard"])
    end = tree.grader.play([play("Pound", "Skybooster Squadron")]).now
    judge = Judge(tree, end, explain(Lines(tree.grader), end))
    splash = next(event for event in end.story if event.kind == "damaged" and event.card.id == "charette")
    assert not judge.told(Claim("told", detail=[splash]))
    assert not judge.needless(Claim("needless"))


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


@pytest.mark.parametrize("flank", ["left", "right"])
def test_a_goal_that_the_reply_undid_is_told_what_the_opponent_did(flank):
    tree = Tree(EXERCISES["stop-a-key/for-good"])
    end = tree.grader.play([choose_house("dis"), play("Charette", flank=flank), end_turn()]).now
    found = explain(Lines(tree.grader), end)
    assert Judge(tree, end, found).false_claims() == []
    assert wording.paragraphs(found)[1].text == (
        "The goal was met as your turn ended, but then your opponent destroyed Charette and got back the 3 Æmber on it."
    )


def test_a_use_that_only_removed_a_stun_is_told_so():
    session = explained(MINED[STUNNED_KRUMP], action("Gauntlet of Command"), end_turn())
    assert told(session, "note").startswith(
        "Krump was still ready, so the readying from Gauntlet of Command was wasted. The goal needed Krump to fight. "
        "But Krump was stunned, so that move only removed the stun and left it exhausted."
    )


@pytest.mark.parametrize(
    ("lesson", "move", "cause"),
    [
        ("ward/two-moments", fight("Mighty Tiger", "Redlock"), "A ward protected Redlock."),
        ("invulnerable/another-way-out", fight("Horrid Synan", "Dust Imp"), "Dust Imp is invulnerable"),
        ("shapes/copy", play("Mimic Gel", "Shooler"), "needed Mimic Gel to take 3 Æmber"),
        ("shapes/creature-or-upgrade", play("Explo-rover", "upgrade", "Charette"), "playing Explo-rover on Charette"),
        ("icons/a-captor-first", play("Binding Irons"), "does nothing, since you have no creature"),
        ("tokens/have-a-look", fight("Prospector", "Zorg"), "play Forced Retirement. It lay face down as your token"),
        ("prophecy/the-right-card", play("Oh, You Shouldn’t Have!"), "under a prophecy. A “Fate:” ability works only"),
        ("prophecy/read-the-future", prophesy("The Second Mouse", "Chummy"), "would not come true in time"),
        ("forge-25db07", raise_tide(), "too early to raise the tide"),
        ("archon/always-on", choose_house("dis"), "would have set off the ability of Divine Spark"),
    ],
)
def test_a_mechanism_of_the_later_sets_is_named_as_the_cause(lesson, move, cause):
    grader = Grader(EXERCISES.get(lesson) or kf.PUZZLES[lesson])
    found = explain(Lines(grader), grader.play([move]).now)
    assert cause in " ".join(paragraph.text for paragraph in wording.paragraphs(found))


def test_the_moves_of_a_listed_mistake_are_none_in_an_order_that_keeps_the_goal():
    session = begin(EXERCISES["icons/twice-over"])
    make(session, [play("Knoxx"), play("Wild Bounty"), play("Regrowth")])
    assert (session.finished, session.missed) == (True, False)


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
