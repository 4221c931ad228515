"""With 30 creatures a side, all that a page waits for takes a bounded number of the engine's runs, and stays true."""

import pytest

import kf_widgets as kf
from benchmarks.crowded_tables import CREATURES, NAMED, moves_of, table
from kf_widgets.bots import BeginnerBot, SearcherBot, advice, effort, play_on
from kf_widgets.bots.analysis import could_stop_key, review, review_in_slices
from kf_widgets.bots.base import HURRIED
from kf_widgets.bots.opponent import Opponent
from kf_widgets.engine import run
from kf_widgets.matches.coach import Coach, Coaching
from kf_widgets.text.catalogue import LANGUAGES

TABLES = [*NAMED, "1"]
# A run is one attempt at a move, or one trial of an ability's place in an order.
MOST_RUNS = 2000
# Few enough of each for the rule of six, and none that can take Æmber from the opponent.
CROWD = ["Troll", "Bumpsy", "Foozle", "Smaaash", "Hebe the Huge"] * (CREATURES // 5)


@pytest.fixture
def runs(monkeypatch):
    begun, begin = [], run.Run.__init__
    monkeypatch.setattr(run.Run, "__init__", lambda *args: begun.append(1) or begin(*args))
    return begun


def most_in_a_step(steps, runs):
    counts = []
    runs.clear()
    for _ in steps:
        counts.append(len(runs))
        runs.clear()
    return max(counts)


@pytest.mark.parametrize("name", TABLES)
def test_a_hint_and_the_key_check_are_bounded(name, runs):
    start = table(name).moment
    could_stop_key(start, 0)
    assert 0 < len(runs) < MOST_RUNS
    runs.clear()
    coach = Coach(Coaching(), 0, (), start)
    coach.give_hint()
    assert coach.hint.choice in start.legal
    assert len(runs) < 3 * MOST_RUNS


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("bot", [BeginnerBot, SearcherBot])
def test_each_move_of_a_bot_is_bounded(name, bot, runs):
    assert most_in_a_step(moves_of(bot(), table(name).moment), runs) < MOST_RUNS


def test_a_review_is_cut_into_bounded_slices_and_finds_the_same(runs):
    game = kf.scenario(["Doc Bookton"] * 4 + ["Dextre"] * 26, CROWD)
    end = play_on(game.moment, [BeginnerBot()] * 2, game.moment.state.turn)
    slices = []
    assert most_in_a_step(map(slices.append, review_in_slices(end, 0)), runs) < MOST_RUNS
    assert len(slices) > 4
    assert list(review(end, 0)) == [slices[0], slices[-1]]


def test_a_move_with_dozens_of_questions_is_not_run_again_for_each(runs):
    game = kf.scenario(["Dust Imp"] * CREATURES, ["Grenade Snib"] * CREATURES, hand=["Gateway to Dis"])
    game.play("Gateway to Dis")
    runs.clear()
    end = Opponent(BeginnerBot(), 0).after_move(game.moment)
    assert len(end.answers) > 50
    assert len(runs) < 150
    stepped = game.moment
    for answer in end.answers:
        stepped = stepped.answered(answer)
    assert (end.story, end.state.fingerprint()) == (stepped.story, stepped.state.fingerprint())
    assert (end.parent, end.seen) == (game.moment, len(game.moment.story))
    runs.clear()
    assert len(end.given_answers()) == len(end.answers)
    assert len(runs) < 150


def test_a_long_order_of_abilities_is_bounded_on_a_table_that_is_not_yet_crowded(runs):
    game = kf.scenario(["Dust Imp"] * 15, ["Grenade Snib"] * 15, hand=["Gateway to Dis"])
    assert effort.weight(game.moment.state) == 1
    game.play("Gateway to Dis")
    runs.clear()
    Opponent(BeginnerBot(), 0).after_move(game.moment)
    assert len(runs) < MOST_RUNS


def test_a_key_is_stopped_by_the_last_creature_of_a_long_line():
    game = kf.scenario([*CROWD, "Dodger"], [*CROWD[1:], "Dust Pixie"], opponent_aember=6, opponent_keys=2, step="house")
    assert could_stop_key(game.moment, 0)
    *_, end = moves_of(SearcherBot(), game.moment)
    assert end.state.winner is None


def test_a_key_that_cannot_be_stopped_is_not_said_to_be():
    assert not could_stop_key(kf.scenario(CROWD, CROWD, hand=["Urchin"], opponent_aember=7, step="house").moment, 0)


@pytest.mark.parametrize("bot", [BeginnerBot, SearcherBot])
def test_a_bot_that_runs_out_of_steps_still_uses_every_creature(bot):
    moves = [each.action for each in moves_of(bot(), kf.scenario(CROWD, CROWD).moment)]
    assert len({move.card for move in moves if move.card}) == CREATURES


@pytest.mark.parametrize("bot", [BeginnerBot, SearcherBot])
def test_the_best_target_is_found_at_the_far_end(bot):
    game = kf.scenario(CROWD, [*CROWD, kf.placed("Dust Pixie", aember=3)])
    asked = game.moment.after(next(move for move in game.moment.legal if move.kind == "fight"))
    assert asked.question.answers[bot().decide(asked).choice].id == "dust-pixie"


@pytest.mark.parametrize("bot", [BeginnerBot, SearcherBot])
def test_advice_claims_nothing_of_options_that_were_not_tried(bot):
    game = kf.scenario(CROWD, ["Zorg"] * CREATURES)
    asked = game.moment.after(next(move for move in game.moment.legal if move.kind == "fight"))
    decision = bot().decide(asked)
    assert advice(decision, asked).endswith("attacking another Zorg would do about as well.")
    for language in LANGUAGES:
        kf.set_language(language)
        assert advice(decision._replace(reason=HURRIED), asked).endswith(".")


def test_with_nothing_left_to_do_it_says_so():
    moment = kf.scenario([kf.placed(card, exhausted=True) for card in CROWD], CROWD).moment
    for bot in (BeginnerBot, SearcherBot):
        assert advice(bot().decide(moment), moment).endswith("There is nothing left that you can play or use.")


def test_steps_weigh_more_only_on_a_crowded_table():
    def weight(*sides):
        return effort.weight(kf.scenario(*sides).moment.state)

    assert 1 == weight(CROWD[:18], CROWD[:18]) < weight(CROWD, CROWD) < weight(["Niffle Queen"] * CREATURES, CROWD)
