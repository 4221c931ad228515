"""Questions that the stored ways of asking were not written from get right answers."""

import pytest

import kf_widgets as kf
from kf_widgets.asking.entries import UNANSWERED, ways_of_asking
from kf_widgets.asking.question import later_term_in
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.search import words_of
from tests.asking.scores import HELD_OUT, TUNING, cases_in, result_of, shares
from tests.support import SHARED

PLAYERS = SHARED / "questions" / "questions.jsonl"
absent = pytest.mark.skipif(not PLAYERS.exists(), reason="../shared, with the players' questions, is absent")


@pytest.mark.parametrize("path", [HELD_OUT, pytest.param(PLAYERS, marks=absent)], ids=lambda path: path.stem)
def test_most_questions_are_answered_rightly_or_rightly_declined(path):
    first, among_three, declined = shares([*map(result_of, cases_in(path))])
    assert first >= 0.7
    assert among_three >= 0.85
    assert declined >= 0.7


@pytest.mark.parametrize("path", [TUNING, HELD_OUT], ids=lambda path: path.stem)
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
def test_no_rule_of_ours_is_said_to_belong_to_a_later_set(language):
    questions = [each for name, ways in ways_of_asking(language).items() if name != UNANSWERED for each in ways]
    assert [each for each in questions if later_term_in(words_of(each), language)] == []
