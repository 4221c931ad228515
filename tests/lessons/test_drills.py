"""Each question of the review tests its own rule, with what has been taught, and says what decided its answer."""

from functools import cache
from random import Random

import pytest

import kf_widgets as kf
from kf_widgets.game.card_rules import rules_of
from kf_widgets.lessons.course.deals.deal import PLAIN
from kf_widgets.lessons.course.drills import DRILLS
from kf_widgets.lessons.sessions import begin
from kf_widgets.lessons.taught import SELF_EVIDENT, can_ask, needed_for, rules_of_lessons, taught_by
from kf_widgets.lessons.variations import played, variation
from kf_widgets.text.catalogue import LANGUAGES, section
from tests.lessons.lessons import finish, told
from tests.lessons.test_coverage import ENGINE_SOURCE

SEEDS = range(20)
ONE_FOR_EACH_DRILL = list({drill: rule for rule, drill in DRILLS.items()}.values())
# The engine names these rules, but cites another for what their questions show.
CITED_AS = {
    "turn.five-steps": "reap.gain",
    "creature.flank": "play.enters-exhausted",
    "use.artifact": "use.action-ability",
    "ability.mandatory": "play.ability",
    "ability.card-beats-rules": "ready.two-states",
    "timing.destroy": "destroy.ability",
    "timing.fight": "fight.skipped",
    "fight.damage-equals-power": "fight.simultaneous",
    "power.counter": "fight.simultaneous",
    "choice.active-player": "fight.skipped",
    "keyword.deploy": "play.enters-exhausted",
}
# Whenever one of these acts in a question, it has a part in the answer.
DECISIVE = ("armor.", "keyword.", "capture.", "stun.", "aember.steal", "chain.draw-fewer", "draw.reshuffle")


@cache
def dealt(rule):
    """For each seed, the question and the stories of it and of its twin."""
    quizzes = [variation(rule, Random(seed)) for seed in SEEDS]
    return [(quiz, played(quiz.deal), played(quiz.twin)) for quiz in quizzes]


def questions(rule):
    return dealt(next(each for each in ONE_FOR_EACH_DRILL if DRILLS[each] is DRILLS[rule]))


def at_work(rule, deals):
    """It acts in the question, or else in its twin, where the question is whether it does."""
    return all(CITED_AS.get(rule, rule) in story.rules() | twin.rules() for _, story, twin in deals)


@pytest.mark.parametrize("rule", ONE_FOR_EACH_DRILL)
def test_the_answer_is_another_without_the_rule_and_cannot_be_learned_by_heart(rule):
    answers = set()
    for quiz, story, twin in questions(rule):
        assert story.now.question is twin.now.question is None
        assert quiz.deal.ask.of(story) != quiz.twin.ask.of(twin)
        answers.add(quiz.deal.ask.of(story))
    assert len(answers) > 1


@pytest.mark.parametrize("rule", [rule for rule in DRILLS if f'"{rule}"' in ENGINE_SOURCE])
def test_a_rule_that_the_engine_cites_is_cited_in_its_question(rule):
    assert at_work(rule, questions(rule))


def test_a_question_on_armor_would_not_pass_for_one_on_the_bonus_nor_one_on_keys_for_check():
    assert not at_work("play.aember-bonus", questions("armor.per-turn"))
    assert not at_work("turn.check", questions("forge.cost"))


@pytest.mark.parametrize("rule", DRILLS)
def test_no_rule_acts_in_a_question_but_those_that_it_is_known_to_need(rule):
    assert {cited for _, story, _ in questions(rule) for cited in story.rules()} <= needed_for(rule) | SELF_EVIDENT


@pytest.mark.parametrize("rule", DRILLS)
def test_each_drill_can_be_reached(rule):
    assert can_ask(rule, rules_of_lessons(kf.EXERCISES))


def test_the_cards_that_only_fill_a_table_call_on_no_rule():
    assert [title for title in PLAIN if rules_of(kf.card(title).id)] == []


def test_a_question_waits_for_all_that_it_needs():
    assert not can_ask("keyword.taunt", taught_by("fight/pick-a-target"))
    assert not can_ask("use.by-ability", frozenset(["use.by-ability"]))
    # The short track has this lesson too, and skips the chapters between.
    assert "chain.draw-fewer" not in taught_by("taunt/with-and-without")
    assert "chain.draw-fewer" in taught_by("taunt/around-the-guard")
    assert "chain.draw-fewer" not in taught_by("puzzles/quiet-house")


@pytest.mark.parametrize("rule", ONE_FOR_EACH_DRILL)
def test_the_explanation_cites_what_decided_the_answer(rule):
    for quiz, story, _ in questions(rule)[:8]:
        cited = {reason.rule for reason in quiz.reasons()}
        assert cited
        assert {each for each in story.rules() if each == rule or each.startswith(DECISIVE)} <= cited


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_question_is_worded_and_offers_its_answer_and_the_slip(language):
    kf.set_language(language)
    used = set()
    for rule in ONE_FOR_EACH_DRILL:
        quiz = questions(rule)[0][0]
        session, (ask,) = begin(quiz), quiz.asks
        assert told(session, "task").endswith("?")
        assert ask.mistakes["slip"] in session.options(ask)
        assert not finish(session).missed
        used.add(f"review.drill.{quiz.deal.words}")
    assert used == {key for key in section("review", language) if key.startswith("review.drill.")}
