"""Whatever a lesson on playing well says is better, a search or a simulation shows to be better."""

import math
import statistics
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

import kf_widgets as kf
from kf_widgets.lessons.course.outline import PARTS
from kf_widgets.lessons.sessions import begin
from kf_widgets.lessons.strategy import SOLUTION, Advice, Odds
from kf_widgets.teach import choose_house, end_turn, keys, play, reap, scenario
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.widgets.course.lesson_board import LessonBoard
from tests.lessons.best_play import BestPlay
from tests.lessons.lessons import buttons, for_each, told
from tests.lessons.many_deals import outcomes
from tests.widgets.page import Page

LESSONS = [lesson for chapter in PARTS["strategy"] for lesson in chapter.lessons]
SUBJECTS = ("which-house", "reap-or-fight", "stop-a-key", "order", "discarding", "mulligan", "reading")
# How many standard errors the advised option must lead by.
MARGIN = 4

best_play = cache(BestPlay)


def test_every_lesson_is_of_a_kind_that_is_proved_here():
    assert [lesson for lesson in LESSONS if not isinstance(lesson, Advice | Odds)] == []


def test_there_are_26_lessons_with_three_on_each_subject():
    subjects = Counter(lesson.id.partition("/")[0] for lesson in LESSONS)
    assert len(LESSONS) >= 26
    assert [subject for subject in SUBJECTS if subjects[subject] < 3] == []


def holds_against_every_reply(lesson):
    """The solution is played up to the end of its first turn, since what follows depends on the reply."""
    first_turn = lesson.solution
    if end_turn() in first_turn:
        first_turn = first_turn[: first_turn.index(end_turn()) + 1]
    unanswered = BestPlay(replace(lesson, reply=())).grader.play(first_turn)
    return best_play(lesson).can_force(unanswered)


@for_each(Advice)
def test_the_advised_line_holds_against_every_reply(lesson):
    assert holds_against_every_reply(lesson)


@for_each(Advice)
def test_no_mistake_can_be_mended(lesson):
    search = best_play(lesson)
    assert [name for name, story in search.grader.mistakes.items() if story.refusal or search.can_force(story)] == []


@for_each(Advice)
def test_every_other_first_move_loses_the_goal(lesson):
    search = best_play(lesson)
    begun = (search.grader.play([opening]).moments[0].action for opening in lesson.openings)
    assert search.openings() == set(begun)


@for_each(Advice)
def test_it_needs_no_unseen_card_and_its_opponent_misses_no_chance(lesson):
    search = best_play(lesson)
    search.openings()
    assert (search.unseen_cards, search.soft_replies) == (set(), 0)


@for_each(Advice)
def test_the_numbers_in_its_texts_are_the_best_that_can_be_had(lesson):
    grader = best_play(lesson).grader
    no_key = keys("opponent").equals(grader.start.state.sides[1].keys)
    for line, fact, value, lowest in lesson.numbers:
        story = grader.play(lesson.solution) if line == SOLUTION else grader.mistakes[line]
        bounds = [(fact <= value) & no_key, (fact < value) & no_key] if lowest else [fact >= value, fact > value]
        assert [BestPlay(lesson, bound).can_force(story) for bound in bounds] == [True, False], line
        assert str(value) in (lesson.words("success") if line == SOLUTION else lesson.feedback(line)), line


def reaping_to_six(**table):
    """Advice that is sound only if the opponent can do nothing, since their reply is to pass."""
    lesson = kf.EXERCISES["reap-or-fight/easy-prey"]
    start = scenario(you=["Groke"], aember=5, **table)
    return replace(lesson, start=start, solution=[reap("Groke"), end_turn()], reply=[choose_house("logos")])


def test_the_search_sees_through_a_convenient_reply():
    assert holds_against_every_reply(reaping_to_six(opponent=["Knoxx"]))
    lesson = reaping_to_six(opponent=["Yantzee Gang"], opponent_houses=["shadows", "logos", "dis"])
    grader = best_play(lesson).grader
    assert grader.solved(grader.play(lesson.solution).now)
    assert not holds_against_every_reply(lesson)
    assert best_play(lesson).soft_replies


def test_the_search_notices_a_hidden_hand_and_a_lucky_draw():
    hidden = reaping_to_six(opponent_hand=["Shooler"])
    lucky = replace(
        reaping_to_six(hand=["Library of Babble"], deck=["Pound"], opponent_deck=[]), turns=2, goal=keys() >= 2
    )
    for lesson, card in [(hidden, "shooler"), (lucky, "pound")]:
        search = BestPlay(lesson)
        search.openings()
        assert {each.id for each in search.unseen_cards} == {card}


def lead(better, worse):
    """In standard errors of the difference."""
    error = math.sqrt(sum(statistics.variance(each) / len(each) for each in (better, worse)))
    return (statistics.mean(better) - statistics.mean(worse)) / error


@for_each(Odds)
def test_the_stored_totals_are_what_the_deals_give_and_the_best_is_well_ahead(lesson):
    results = {name: outcomes(lesson, name) for name in lesson.options}
    assert {name: sum(each) for name, each in results.items()} == {x: y.total for x, y in lesson.options.items()}
    best = results.pop(lesson.best)
    assert min(lead(best, other) for other in results.values()) > MARGIN


def test_a_small_lead_is_within_the_noise():
    assert lead([1] * 55 + [0] * 45, [1] * 45 + [0] * 55) < MARGIN


@pytest.mark.parametrize(("option", "drawn"), [("keep", 1), ("discard", 3)])
def test_digging_finds_one_of_3_cards_in_12_as_often_as_counting_says(option, drawn):
    lesson = kf.EXERCISES["discarding/dig"]
    chance = 1 - math.comb(12 - 3, drawn) / math.comb(12, drawn)
    assert len(lesson.start.moment.state.sides[0].deck) == 12
    error = math.sqrt(lesson.deals * chance * (1 - chance))
    assert abs(lesson.options[option].total - lesson.deals * chance) < 2 * error


@pytest.mark.parametrize(("name", "card"), [("dig", "Bumblebird"), ("hold", "Swindle")])
def test_it_is_too_late_for_the_alpha_card(name, card):
    with pytest.raises(kf.IllegalMove) as refusal:
        play(card).make(kf.EXERCISES[f"discarding/{name}"].start.fork())
    assert refusal.value.rule == "keyword.alpha"


@pytest.mark.parametrize(
    ("name", "cards", "creatures"),
    [
        ("a-bit-of-each", {"brobnar": 2, "sanctum": 2, "untamed": 2}, {"brobnar": 2, "sanctum": 2, "untamed": 2}),
        ("lopsided", {"untamed": 4, "brobnar": 2}, {"untamed": 3, "brobnar": 1}),
        ("four-of-what", {"brobnar": 4, "sanctum": 1, "untamed": 1}, {"brobnar": 1, "untamed": 1}),
    ],
)
def test_a_starting_hand_is_as_its_lesson_says(name, cards, creatures):
    hand = kf.EXERCISES[f"mulligan/{name}"].start.moment.state.sides[0].hand
    assert Counter(card.house for card in hand) == cards
    assert Counter(card.house for card in hand if card.printed.type == "creature") == creatures


def test_half_of_the_untamed_cards_have_a_bonus_and_no_dis_card():
    deck = kf.EXERCISES["reading/fast-aember"].deck
    bonuses = Counter(card.house for card in deck.cards if kf.card(card.id).aember)
    assert (bonuses["untamed"], bonuses["dis"]) == (6, 0)


@pytest.mark.parametrize("lesson", [x for x in LESSONS if isinstance(x, Odds) and x.deck], ids=lambda x: x.id)
def test_the_deck_to_be_read_is_one_on_the_table_and_opens_with_no_way_to_play_it(lesson):
    cards = lesson.start.moment.state.place
    owned = [Counter(card.id for card in cards if card.owner == seat) for seat in (0, 1)]
    assert Counter(card.id for card in lesson.deck.cards) in owned
    board = LessonBoard(lesson)
    board.press("deck")
    assert board.visited.deck.cards == lesson.deck.cards
    assert not Page(board.visited).parts["playable"]


@pytest.mark.parametrize("language", LANGUAGES)
@for_each(Odds)
def test_each_option_gets_its_own_reply_and_the_best_is_marked(lesson, language):
    kf.set_language(language)
    for name in lesson.options:
        session = begin(lesson)
        session.press("hint")
        assert told(session, "hint") == lesson.words("hint")
        session.press(f"answer:{name}")
        right = name == lesson.best
        assert (session.finished, session.missed) == (right, not right)
        assert told(session, "success" if right else "mistake") == (lesson.feedback(name) or lesson.words("success"))
        assert str(lesson.deals) in told(session, "note")
        marks = {each.id.removeprefix("answer:"): each.state for each in session.page().answers}
        assert marks == dict.fromkeys(lesson.options) | {name: "wrong", lesson.best: "right"}
        session.press("again")
        assert "hint" in buttons(session)


@pytest.mark.parametrize(
    ("language", "name", "figures"),
    [
        ("en", "discarding/dig", ["Keep them: 23 of 100", "Discard both: 65 of 100"]),
        ("pl", "mulligan/lopsided", ["Zatrzymaj rękę: 7,6 Æmberu", "Wymień rękę: 5,0 Æmberu"]),
    ],
)
def test_a_chance_is_shown_as_a_count_and_aember_as_an_average(language, name, figures):
    kf.set_language(language)
    session = begin(kf.EXERCISES[name])
    session.press("answer:keep")
    assert [each.label for each in session.page().answers] == figures


def test_a_move_typed_on_a_table_that_is_only_to_be_read_is_taken_back():
    session = begin(kf.EXERCISES["discarding/hold"])
    session.game.discard("Swindle")
    assert session.game.moment is session.start
