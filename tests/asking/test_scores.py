"""Questions that the stored ways of asking were not written from get right answers."""

import pytest

import kf_widgets as kf
from kf_widgets.asking.entries import UNANSWERED, ways_of_asking
from kf_widgets.asking.question import TypedQuestion
from kf_widgets.cards.sets import is_later
from kf_widgets.text.catalogue import LANGUAGES
from tests.asking.scores import HELD_OUT, LATER_HELD_OUT, OUR_SETS, cases_in, result_of, shares
from tests.support import SHARED

PLAYERS = SHARED / "questions" / "questions.jsonl"
absent = pytest.mark.skipif(not PLAYERS.exists(), reason="../shared, with the players' questions, is absent")


@pytest.mark.parametrize("path", [HELD_OUT, pytest.param(PLAYERS, marks=absent)], ids=lambda path: path.stem)
def test_most_questions_are_answered_rightly_or_rightly_declined(path):
    first, among_three, declined = shares([*map(result_of, cases_in(path))])
    assert first >= 0.7
    assert among_three >= 0.85
    assert declined >= 0.7


def test_most_questions_on_the_later_sets_are_answered_rightly():
    first, among_three, _ = shares([*map(result_of, cases_in(LATER_HELD_OUT))])
    assert first >= 0.8
    assert among_three >= 0.9


@pytest.mark.parametrize("path", OUR_SETS, ids=lambda path: path.stem)
def test_every_label_names_something(path):
    for case in cases_in(path):
        assert {*case["rules"]} <= {*kf.RULES}
        assert {*case["rulings"]} <= {*kf.RULINGS}
        assert all(card in kf.CARDS for card in case["cards"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_and_ruling_has_other_ways_of_asking(language):
    ways = ways_of_asking(language)
    assert set(ways) == {*kf.RULES, *kf.RULINGS, UNANSWERED}
    assert [name for name, questions in ways.items() if len(questions) < 3] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_question_on_the_first_sets_rules_is_taken_to_name_a_later_card(language):
    ways = ways_of_asking(language).items()
    later = {name for name, entry in (*kf.RULES.items(), *kf.RULINGS.items()) if entry.later}
    questions = [each for name, some in ways if name not in later for each in some]
    assert {card for each in questions for card in TypedQuestion(each).cards if is_later(card)} == {"drecker"}
