import random

import pytest

import kf_widgets as kf
from kf_widgets.bots import BOTS, BeginnerBot, RandomBot, SearcherBot, advice, base, play_on, redealing
from kf_widgets.bots.tree import Tree
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.game.positions.writing import write_state
from kf_widgets.text.catalogue import LANGUAGES
from tests.bots.games import key_to_stop, look_alike, opening, win_to_find


def turn_of(bot, game):
    return play_on(game.moment, [bot] * 2, last_turn=game.moment.state.turn)


def hints(game):
    bot, moment, told = SearcherBot(), game.moment, []
    while moment.state.active == 0 and moment.state.winner is None:
        decision = bot.decide(moment)
        told.append(advice(decision, moment).replace("**", ""))
        moment = decision.made_at(moment)
    return told


@pytest.fixture
def trees(monkeypatch):
    """Every tree that is searched during the test."""
    grown, plant = [], Tree.__init__

    def noted(tree, *args):
        plant(tree, *args)
        grown.append(tree)

    monkeypatch.setattr(Tree, "__init__", noted)
    return grown


def test_it_finds_a_win_in_one_turn_that_the_beginner_misses():
    assert turn_of(SearcherBot(), win_to_find()).state.winner == 0
    assert turn_of(BeginnerBot(), win_to_find()).state.winner is None


def test_it_stops_a_key_that_the_beginner_misses():
    assert turn_of(SearcherBot(), key_to_stop()).state.sides[1].keys == 0
    assert turn_of(BeginnerBot(), key_to_stop()).state.sides[1].keys == 1


def test_it_says_what_a_house_and_each_step_are_for():
    told = hints(key_to_stop())
    assert told[0].startswith("Choose Shadows. With it you can stop your opponent's key this turn.")
    assert told[1] == "Play Urchin. With your next moves this turn, it lets you stop your opponent's key."
    assert told[2] == "Play Urchin. You stop your opponent's key."


def test_it_reaps_before_it_clears_the_table():
    game = kf.scenario(you=["Dust Imp"], opponent=["Zorg", "Troll", "Krump"], hand=["Gateway to Dis"])
    assert [hint.split(".")[0] for hint in hints(game)[:2]] == ["Reap with Dust Imp", "Play Gateway to Dis"]


def test_it_sends_two_creatures_against_one_that_neither_can_destroy():
    game = kf.scenario(you=["Troll", "Krump"], opponent=[kf.placed("Dew Faerie", aember=3)])
    assert not turn_of(SearcherBot(), game).state.sides[1].battleline


def test_it_promises_nothing_that_rests_on_a_guessed_card():
    game = kf.scenario(hand=["Wild Wormhole"], deck=["Virtuous Works", "Dust Pixie"])
    assert hints(game)[0].startswith("Play Wild Wormhole. You gain 1 Æmber. The rest depends on luck")


def test_it_searches_once_while_nothing_new_turns_up(trees):
    assert len(turn_of(SearcherBot(), key_to_stop()).lineage()) > 4
    assert len(trees) == 1


def test_it_uses_a_card_that_it_has_just_drawn():
    game = kf.scenario(you=["Doc Bookton"], deck=["Dextre", "Troll", "Troll", "Troll", "Troll"], house="logos")
    assert "Play Dextre" in [hint.split(".")[0] for hint in hints(game)]


@pytest.mark.parametrize("seed", range(3))
def test_changing_hidden_cards_changes_no_decision_and_no_reason(seed):
    """Two searchers follow one game, with their plans. One of them is shown other hidden cards at every decision."""
    dice, compared = random.Random(seed), []
    moment, bot, other_bot = play_on(opening(seed), [RandomBot(seed)] * 2, 8), SearcherBot(seed), SearcherBot(seed)
    while moment.state.turn <= 14 and moment.state.winner is None:
        decision, twin = bot.decide(moment), look_alike(moment, dice)
        assert other_bot.decide(twin or moment) == decision
        if twin:
            assert write_state(twin.state) != write_state(moment.state)
            compared.append(moment)
            if moment.question:
                assert SearcherBot(seed).decide(twin) == SearcherBot(seed).decide(moment)
        moment = decision.made_at(moment)
    assert len(compared) >= 25
    assert sum(bool(each.question) for each in compared) >= 5


def test_a_face_down_card_and_the_archives_change_no_decision():
    def told(under, archived, held):
        masterplan = kf.placed("Masterplan", under=[under])
        hidden = {"opponent_archives": [archived], "opponent_hand": [held]}
        return hints(kf.scenario(you=["Ember Imp"], hand=["Mind Barb"], opponent=[masterplan, "Umbra"], **hidden))

    assert told("Swindle", "Urchin", "Bad Penny") == told("Urchin", "Bad Penny", "Swindle")


def test_the_order_of_a_deck_that_it_searches_changes_no_pick():
    def told(deck):
        return hints(kf.scenario(you=["Grumpus Tamer"], deck=deck, houses=["brobnar", "shadows", "untamed"]))

    deck = ["Troll", "War Grumpus", "Urchin", "Groke", "War Grumpus", "Umbra", "Knoxx"]
    assert told(deck) == told(deck[::-1])
    assert any(hint.startswith("Choose War Grumpus") for hint in told(deck))


@pytest.mark.parametrize("seed", range(10, 14))
def test_with_any_cards_its_decisions_are_legal_and_can_be_worded(seed):
    bots, moment = (SearcherBot(seed), RandomBot(seed)), opening(seed)
    while moment.state.winner is None and moment.state.turn < 16:
        decision = bots[moment.state.active].decide(moment)
        assert decision.choice in (range(len(moment.question.answers)) if moment.question else moment.legal)
        for language in LANGUAGES:
            kf.set_language(language)
            assert advice(decision, moment).endswith(".")
        moment = decision.made_at(moment)


def test_a_huge_tree_of_choices_costs_a_bounded_number_of_steps(trees):
    # Twelve points of damage can be spread over these creatures in millions of ways.
    game = kf.scenario(you=["Troll", "Krump"] * 6, opponent=["Zorg", "Bumpsy"] * 6, hand=["Cooperative Hunting"])
    assert turn_of(SearcherBot(), game).state.active == 1
    assert sum(tree.steps for tree in trees) < 3000


@pytest.mark.parametrize("bot", [BeginnerBot, SearcherBot])
def test_a_bot_gives_up_a_card_that_keeps_it_from_forging(bot):
    assert not turn_of(bot(), kf.scenario(you=["The Sting"], aember=8)).state.sides[0].artifacts


def test_the_beginner_spreads_much_damage_in_a_bounded_number_of_steps(monkeypatch):
    steps, made = [], redealing._MidQuestion.made
    monkeypatch.setattr(redealing._MidQuestion, "made", lambda *args: steps.append(1) or made(*args))
    game = kf.scenario(you=["Troll", "Krump"] * 5, opponent=["Zorg", "Umbra"], hand=["Cooperative Hunting"])
    game.play("Cooperative Hunting")
    BeginnerBot().decide(game.moment)
    assert 12 <= len(steps) <= 12 * 10


@pytest.mark.parametrize("name", BOTS)
def test_every_bot_ends_a_turn_that_has_gone_on_too_long(name):
    game = kf.scenario(you=["Troll", "Krump"])
    game.reap("Troll")
    state = game.moment.state.copy()
    state.this_turn *= base.MOST_TURN_RECORDS
    assert BOTS[name]().decide(Moment(state)) == (Move("end"), "long_enough", (), 0)
