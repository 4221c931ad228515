import re
from itertools import takewhile

import pytest

import kf_widgets as kf
from kf_widgets.lessons import misses
from kf_widgets.lessons.course.blames import BLAMES
from kf_widgets.lessons.course.drills import DRILLS
from kf_widgets.lessons.course.outline import START
from kf_widgets.lessons.progress import progress
from kf_widgets.lessons.taught import can_ask, needed_for, rules_of_lessons, taught_by
from kf_widgets.teach import Exercise, Prediction, end_turn
from tests.lessons.lessons import answers, click, finish, for_each, guess, lessons, make

TAUNT = "keyword.taunt", "taunt/around-the-guard"


def slip(board):
    session = board.session
    asks = zip(session.lesson.asks, answers(session), strict=True)
    guess(session, [next(each for each in session.options(ask) if each != right) for ask, right in asks])


def texts(board):
    return [each["text"] for each in board.guide["paragraphs"]]


def on_the_map():
    review = kf.course_map().describe()["review"]
    return review["label"], review["detail"]


@for_each(Exercise, Prediction, later=False)
def test_a_lessons_main_rule_and_those_that_its_mistakes_get_wrong_have_a_question_by_then(lesson):
    blames = BLAMES.get(lesson.id, {})
    named = lesson.mistakes if isinstance(lesson, Exercise) else [name for ask in lesson.asks for name in ask.mistakes]
    assert set(blames) <= set(named)
    taught = taught_by(lesson.id)
    if getattr(lesson, "puzzle", False):
        # The short track leads here too, and whoever took it gets no question that needs more.
        taught = rules_of_lessons(takewhile(lambda each: each != lesson.id, kf.EXERCISES)) | taught
    for rule in [*lesson.rules[: misses.teaches_its_rule(lesson.id)], *blames.values()]:
        assert can_ask(rule, taught), needed_for(rule) - taught


def test_only_lessons_are_blamed():
    assert set(BLAMES) <= set(kf.EXERCISES)


@pytest.mark.parametrize(
    ("guesses", "rules"),
    [
        (["first", 3], {"armor.per-turn"}),
        (["first", 0], {"fight.simultaneous"}),
        (["neither", 1], {"damage.destroys"}),
        (["both", 2], {"damage.destroys", "armor.per-turn"}),
    ],
)
def test_a_prediction_puts_up_the_rule_of_each_wrong_answer(guesses, rules):
    guess(kf.exercise("first-turn/sir-marrows").session, guesses)
    assert set(progress().read().to_review) == rules


def test_an_exercise_puts_up_the_rule_that_stood_in_the_way():
    click(kf.exercise("poison/one-bite"), kf.EXERCISES["poison/one-bite"].mistakes["elusive"])
    assert progress().read().to_review == {"keyword.elusive": "poison/one-bite"}


def test_a_try_that_met_no_rule_puts_up_the_lessons_own():
    click(kf.exercise("poison/one-bite"), [end_turn()])
    assert list(progress().read().to_review) == ["keyword.poison"]


def test_a_rule_that_stood_in_the_way_before_it_was_taught_is_not_put_up(monkeypatch):
    monkeypatch.setattr(misses, "taught_by", lambda lesson: taught_by(lesson) - {"keyword.elusive"})
    click(kf.exercise("poison/one-bite"), kf.EXERCISES["poison/one-bite"].mistakes["elusive"])
    assert list(progress().read().to_review) == ["keyword.poison"]


def test_a_round_says_what_is_still_due_and_when_the_rest_comes_back(clock):
    progress().miss("keyword.elusive", "elusive/second-attack")
    progress().miss("draw.to-six", "draw/make-room")
    assert on_the_map() == ("Review: 2 rules to go over", "They are due now.")
    board = kf.review(seed=1)
    assert board.guide["progress"] == "Review 1 of 2"
    finish(board.session)
    board.press("next_question")
    missed = board.question.rule
    slip(board)
    board.press("next_question")
    assert texts(board) == [
        "Right at the first try: **1 of 2**.",
        f"Still to go over: {kf.RULES[missed].title}.",
        "1 more rule comes back tomorrow.",
    ]
    board.press("next_round")
    assert [question.rule for question in board.questions] == [missed]
    finish(board.session)
    board.press("next_question")
    assert texts(board)[1:] == ["Nothing is due today.", "2 rules come back tomorrow."]
    assert on_the_map() == ("Review", "Nothing is due today. 2 rules come back tomorrow.")
    assert progress().read().finished == set()
    clock.pass_days(1)
    board.press("next_round")
    finish(board.session)
    assert on_the_map() == ("Review: 1 rule to go over", "It is due now. 1 more rule comes back in 3 days.")


def test_a_wrong_answer_is_explained_with_the_armor_that_decided_it_and_has_a_way_on():
    progress().miss("armor.per-turn", "armor/two-hits")
    board = kf.review(seed=1)
    assert board.guide["buttons"] == []
    guess(board.session, board.question.lesson.asks[0].mistakes.values())
    verdict, reasons, rule = texts(board)
    assert re.fullmatch(r"Damage that Defender takes: \*\*\d\*\*\. You said: \d\. ?", verdict)
    assert "armor stops" in reasons
    assert rule == kf.RULES["armor.per-turn"].text
    assert [each["id"] for each in board.guide["buttons"] if each["primary"]] == ["next_question"]


def test_the_same_seed_deals_the_same_round():
    progress().miss(*TAUNT)
    tables = [repr(kf.review(seed).game) for seed in (1, 1, 2, 3)]
    assert tables[0] == tables[1]
    assert len(set(tables)) > 1


def test_with_nothing_due_it_offers_practice_on_what_is_done():
    done = [lesson for lesson in lessons(Exercise) if lesson.id.startswith("beyond/")]
    for lesson in done:
        progress().finish(lesson.id)
    board = kf.review(seed=1)
    assert board.guide["progress"] == "Practice 1 of 5"
    assert texts(board)[0] == "Nothing is due today. Here is practice on what you have learned."
    assert {question.rule for question in board.questions} <= {rule for lesson in done for rule in lesson.rules}


def test_someone_who_has_done_nothing_practises_on_the_first_chapter():
    for seed in range(5):
        board = kf.review(seed)
        assert "a taste of the first chapter" in texts(board)[0]
        for question in board.questions:
            assert needed_for(question.rule) <= taught_by(START.lesson_ids[-1])


def test_practice_does_not_advance_a_rule_even_if_it_has_fallen_due_meanwhile():
    board = kf.review(seed=2)
    progress().miss(board.question.rule, "a/b")
    before = progress().read()
    finish(board.session)
    assert progress().read() == before


def test_a_slip_in_practice_puts_the_rule_on_the_list():
    board = kf.review(seed=2)
    slip(board)
    assert list(progress().read().to_review) == [board.question.rule]


def test_two_tabs_that_answer_the_same_question_advance_it_once(clock):
    progress().miss(*TAUNT)
    for board in [kf.review(), kf.review()]:
        finish(board.session)
    assert on_the_map()[1].endswith("tomorrow.")


def test_a_rule_without_a_question_is_never_owed():
    assert "game.goal" not in DRILLS
    progress().miss("game.goal", START.lesson_ids[0])
    assert on_the_map() == ("Review", "Nothing is due today.")


def test_a_poor_choice_puts_up_a_rule_only_if_one_stood_in_its_way():
    for lesson_id, rules in (("reap-or-fight/behind", []), ("reap-or-fight/toll", ["capture.take"])):
        session = kf.exercise(lesson_id).session
        make(session, next(iter(session.lesson.mistakes.values())))
        assert session.missed
        assert list(progress().read().to_review) == rules
