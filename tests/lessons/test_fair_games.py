"""The guided games over many deals: no rule comes untaught, and they are short, even and seldom stopped."""

import re
from functools import cache
from statistics import mean, median

import pytest

import kf_widgets as kf
from kf_widgets.game.card_rules import rules_of
from kf_widgets.game.log import read_log
from kf_widgets.game.offers import offers
from kf_widgets.game.reasons import against_answer
from kf_widgets.lessons.guided_match import GuidedMatch
from kf_widgets.matches import stops
from kf_widgets.matches.novelties import TOLD_WITH, WORDS, Novelty
from kf_widgets.text.card_text import card_text
from tests.lessons.guided_games import FIRST, LEARNERS, SECOND, known_before, play
from tests.lessons.reading import SAID_IN, says

DEALS = {"hints": 6, "beginner": 14, "careless": 14}
# The engine cites these fine points in plain cases too, where any of the rules on the right is all that is seen.
PLAIN_CASES = {
    "timing.destroy": ["discard.owner-pile"],
    "timing.end-of-turn": ["ability.follow-text"],
    "choice.active-player": ["ability.follow-text"],
    "aember.gain-lose": ["aember.pool"],
    "aember.only-what-is-there": ["ability.do-as-much"],
    "ability.for-each": ["ability.do-as-much"],
    "fight.skipped": ["keyword.assault", "keyword.hazardous"],
}
# As the card reads, so that this check doesn't share the game's own way of telling.
PRINTED = {"Reap:": "reap.abilities", "Fight:": "fight.abilities", "Destroyed:": "destroy.ability"}
SIDED = re.compile(r"\b(you|your|enemy)\b", re.IGNORECASE)
LEFT_TO_THE_SECOND = {
    *("keyword.assault", "keyword.hazardous", "keyword.deploy", "keyword.skirmish"),
    *("capture.take", "power.counter", "archive.zone", "forge.current-cost"),
}
each_game = pytest.mark.parametrize("lesson", [FIRST, SECOND], ids=["first", "second"])


@cache
def games(lesson, learner):
    """The lesson's own deal is the first of them."""
    known = known_before(lesson)
    seeds = [lesson.seed, *range(100 * len(learner), 100 * len(learner) + DEALS[learner] - 1)]
    return [play(lesson, learner, seed, known) for seed in seeds]


def all_games(lesson):
    return [game for learner in LEARNERS for game in games(lesson, learner)]


def on_card(card):
    text = " ".join(card_text(card.printed))
    yield from rules_of(card.id) - {"ability.you"}
    yield from (rule for words, rule in PRINTED.items() if words in text)
    if card.owner == 1 and SIDED.search(text):
        yield "ability.you"


def coming_up(moment, whole_hand):
    state = moment.state
    yield from (event.rule for event in moment.events)
    cards = [*state.table(), *(event.card for event in moment.events if event.kind == "played")]
    if state.active == 0 and state.winner is None:
        if moment.question:
            yield moment.question.rule
            if moment.question.purpose == "attack":
                yield from (why.rule for card in state.sides[1].battleline for why in against_answer(moment, card))
        else:
            yield from (reason.rule for offer in offers(moment) for reason in offer.reasons)
            cards += [move.card for move in moment.legal if move.kind == "play"]
    yield from (rule for card in (*cards, *(state.sides[0].hand if whole_hand else ())) for rule in on_card(card))


def untaught(lesson, game):
    """In the first game no card in hand holds anything new. In the second, one may until it can be played."""
    told = known_before(lesson) | set(lesson.rules) - stops.TOPICS
    for moment in game.moments:
        told |= {stop.rule for stop in game.stops.get(moment, ())}
        for rule in coming_up(moment, whole_hand=lesson is FIRST):
            if told.isdisjoint([rule, TOLD_WITH.get(rule), *PLAIN_CASES.get(rule, ())]):
                yield rule


@each_game
def test_no_rule_comes_up_unless_it_was_taught_or_the_game_stops_there_for_it(lesson):
    assert {rule for game in all_games(lesson) for rule in untaught(lesson, game)} == set()


@pytest.mark.parametrize("rule", ["ability.you", "turn.first-turn", "draw.reshuffle"])
def test_that_check_notices_a_missing_stop(rule):
    game = play(FIRST, "beginner", FIRST.seed, known_before(FIRST) | {rule})
    assert set(untaught(FIRST, game)) == {rule}


@each_game
@pytest.mark.parametrize("language", SAID_IN)
def test_the_welcome_and_each_stop_say_their_rules(lesson, language):
    stopped_for = {stop.rule for game in all_games(lesson) for each in game.stops.values() for stop in each}
    kf.set_language(language)
    welcome = " ".join(each.text for each in GuidedMatch(lesson).page().paragraphs)
    assert [rule for rule in set(lesson.rules) - stopped_for if not says(welcome, rule)] == []
    told = {rule: rule for rule in stopped_for} | {rule: by for rule, by in TOLD_WITH.items() if by in stopped_for}
    assert [rule for rule, by in told.items() if not says(Novelty(by).explanation, rule)] == []


@pytest.mark.parametrize(("lesson", "any_named"), [(FIRST, False), (SECOND, True)], ids=["first", "second"])
def test_only_the_second_game_names_a_later_chapters_word_in_its_guide_its_hints_or_its_log(lesson, any_named):
    later = {kf.rule(rule).title.lower().removeprefix("+1 ").removesuffix("s") for rule in WORDS - known_before(FIRST)}
    texts = set()
    for game in games(lesson, "hints"):
        texts |= game.read | game.hints | {line.text for line in read_log(game.end, 0, reveal=False)}
    named = {word for word in (*later, "chain", "purge", "omni") if word in " ".join(texts).lower()}
    assert bool(named) == any_named, named


@pytest.mark.parametrize(("lesson", "most"), [(FIRST, 5), (SECOND, 12)], ids=["first", "second"])
def test_stops_are_few_and_never_many_in_a_row(lesson, most):
    assert max(game.stop_count for game in all_games(lesson)) <= most
    assert max(len(each) for game in all_games(lesson) for each in game.stops.values()) <= 4


def test_the_second_game_brings_in_the_rest():
    own_deal = games(SECOND, "hints")[0]
    assert {stop.rule for each in own_deal.stops.values() for stop in each} >= LEFT_TO_THE_SECOND


@pytest.mark.parametrize("learner", LEARNERS)
def test_the_first_game_takes_about_ten_minutes(learner):
    played = games(FIRST, learner)
    assert 8 <= median(game.minutes for game in played) <= 12
    assert max(game.minutes for game in played) < 16
    assert median(game.turns for game in played) <= 7
    assert median(game.decisions for game in played) <= 48


@pytest.mark.parametrize(("lesson", "most"), [(FIRST, 6), (SECOND, 9)], ids=["first", "second"])
def test_the_opponent_keeps_a_modest_board(lesson, most):
    assert max(game.largest_enemy_line for game in all_games(lesson)) <= most


@pytest.mark.parametrize(("lesson", "least"), [(FIRST, 0.8), (SECOND, 0.6)], ids=["first", "second"])
def test_a_sensible_learner_usually_wins_but_is_threatened_and_a_careless_one_can_lose(lesson, least):
    sensible = [*games(lesson, "hints"), *games(lesson, "beginner")]
    assert games(lesson, "hints")[0].won
    assert mean(game.won for game in sensible) >= least
    assert mean(game.threatened for game in sensible) >= 0.9
    assert 0.2 <= mean(game.won for game in games(lesson, "careless")) < mean(game.won for game in sensible)
