from random import Random

import pytest

import kf_widgets as kf
from kf_widgets.lessons.course.drills import DRILLS
from kf_widgets.lessons.progress import progress
from kf_widgets.lessons.sessions import begin
from kf_widgets.lessons.variations import Quiz, drilled, mirrored, quiz, variation
from kf_widgets.teach import Exercise, Exploration, Prediction
from tests.lessons.lessons import answers, finish, finished, for_each, guess, lessons, told


def slip(board):
    session = board.session
    if isinstance(session.lesson, Prediction):
        asks = zip(session.lesson.asks, answers(session), strict=True)
        return guess(session, [next(each for each in session.options(ask) if each != right) for ask, right in asks])
    for _ in session.lesson.all_hints():
        board.press("hint")
    board.press("show")
    board.press("stop")
    finish(session)


@for_each(Exercise, Prediction)
def test_whatever_is_missed_has_a_question_on_its_rule_that_can_be_got_right(lesson):
    question = variation(lesson.rules[0], Random(0), lesson.id)
    assert lesson.rules[0] in question.rules
    session = finished(question)
    assert (session.finished, session.missed) == (True, False)


@for_each(Exercise, Prediction)
def test_whatever_is_missed_comes_back_on_another_table(lesson):
    for seed in range(3):
        assert repr(variation(lesson.rules[0], Random(seed), lesson.id).start) != repr(lesson.start)


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("rule", DRILLS)
def test_a_drill_deals_different_tables_and_explains_its_answer(rule, language):
    kf.set_language(language)
    sessions = [begin(drilled(rule, Random(seed))) for seed in range(8)]
    assert len({repr(session.game) for session in sessions}) > 1
    for session in sessions:
        assert session.story.now.question is None
        assert not finish(session).missed
        assert told(session, "note") == kf.RULES[rule].text


@pytest.mark.parametrize("rule", DRILLS)
def test_a_drill_cannot_be_passed_by_remembering_an_answer(rule):
    assert len({tuple(answers(begin(drilled(rule, Random(seed))))) for seed in range(8)}) > 1


@pytest.mark.parametrize("language", ["en", "pl"])
@for_each(Exploration)
def test_an_exploration_gives_different_questions(lesson, language):
    kf.set_language(language)
    sessions = [begin(quiz(lesson, lesson.rules[0], Random(seed))) for seed in range(5)]
    assert len({repr(session.game) for session in sessions}) > 1
    for session in sessions:
        assert told(session, "note") == lesson.words("situation")
        assert not finish(session).missed


def test_a_question_on_a_keyword_has_that_keyword_at_work():
    questions = [variation("keyword.skirmish", Random(seed), "skirmish/hit-and-run") for seed in range(6)]
    assert all(isinstance(question, Quiz) for question in questions)
    assert all("keyword.skirmish" in begin(question).story.rules() for question in questions)


def test_a_mirrored_exercise_has_its_creatures_the_other_way_round():
    lesson = kf.EXERCISES["fight/pick-a-target"]
    lines = [[card.id for card in each.start.table().sides[1].battleline] for each in (lesson, mirrored(lesson))]
    assert lines[0] == lines[1][::-1] != lines[1]


def test_an_exercise_that_speaks_of_left_or_right_is_not_mirrored():
    sided = [lesson for lesson in lessons(Exercise) if "left" in " ".join([lesson.words("task"), *lesson.all_hints()])]
    assert sided
    assert [lesson for lesson in sided if mirrored(lesson)] == []


def test_a_rule_answered_right_leaves_the_list_and_one_answered_wrong_stays():
    progress().miss("keyword.elusive", "elusive/second-attack")
    progress().miss("draw.to-six", "draw/make-room")
    board = kf.review(seed=1)
    assert board.guide["progress"] == "Review 1 of 2"
    finish(board.session)
    board.press("next_question")
    missed = board.question.rule
    slip(board)
    board.press("next_question")
    assert [rule for rule, history in progress().read().rules.items() if not history.right] == [missed]
    assert [each["text"] for each in board.guide["paragraphs"]] == [
        "Right at the first try: **1 of 2**.",
        f"Still to go over: {kf.RULES[missed].title}.",
    ]
    board.press("next_round")
    assert [question.rule for question in board.questions] == [missed]
    assert progress().read().finished == set()


def test_with_nothing_missed_it_offers_practice_on_what_is_done():
    done = [lesson for lesson in lessons(Exercise) if lesson.id.startswith("beyond/")]
    for lesson in done:
        progress().finish(lesson.id)
    board = kf.review(seed=1)
    assert board.guide["progress"] == "Practice 1 of 5"
    assert "No mistakes" in board.guide["paragraphs"][0]["text"]
    assert {question.rule for question in board.questions} <= {lesson.rules[0] for lesson in done}


def test_a_slip_in_practice_puts_the_rule_on_the_list():
    board = kf.review(seed=2)
    slip(board)
    assert list(progress().read().to_review) == [board.question.rule]
