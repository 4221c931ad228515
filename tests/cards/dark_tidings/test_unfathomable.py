"""The Unfathomable cards of Dark Tidings: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted
from tests.support import pass_turn, pools


def test_flamegill_enforcer_is_enraged_when_the_other_player_raises_the_tide():
    game = kf.scenario(["flamegill-enforcer"], ["flamegill-enforcer"], tide="neutral")
    game.raise_tide()
    assert [player.battleline[0].count("enraged") for player in game.players] == [0, 1]


@pytest.mark.parametrize(("tide", "left"), [("high", 1), ("neutral", 3), ("low", 3)])
def test_hookmaster_costs_the_opponent_two_at_high_tide(tide, left):
    game = kf.scenario(["Hookmaster"], ["Dust Pixie"], tide=tide, opponent_aember=3)
    game.fight("Hookmaster", "Dust Pixie")
    assert pools(game) == (0, left)


def test_kiri_giltspine_keeps_a_reaper_exhausted_for_one_ready_step():
    game = kf.scenario(["Troll", exhausted("Groke")], ["Kiri Giltspine"])
    game.reap("Troll")
    pass_turn(game)
    assert [each.count("exhausted") for each in game.players[0].battleline] == [1, 0]
    pass_turn(game)
    game.end_turn()
    assert game.find("Troll").count("exhausted") == 0


def test_seabringer_kekoa_raises_the_tide_for_its_controller():
    game = kf.scenario(["Troll"], ["Seabringer Kekoa"], tide="high")
    game.fight("Troll", "Seabringer Kekoa")
    assert game.tide == 1


def test_soboggs_thingamabob_exhausts_the_creatures_of_the_player_who_forges():
    game = kf.scenario(["Troll"], ["soboggs-thingamabob", "Groke"], aember=6, step="forge")
    assert (game.find("Troll").count("exhausted"), game.find("Groke").count("exhausted")) == (1, 0)


def test_sparkfist_stuns_and_exhausts_a_target_that_survives():
    game = kf.scenario(["Sparkfist"], ["Troll"])
    game.fight("Sparkfist", "Troll")
    assert dict(game.find("Troll").tokens) == {"damage": 2, "stunned": 1, "exhausted": 1}


def test_te_wheke_kraken_stays_if_it_exhausts_two_creatures():
    game = kf.scenario(["Fuguru", "Bubbles"], hand=["te-wheke-kraken"])
    game.play("te-wheke-kraken", "left", "Fuguru", "Bubbles")
    assert [each.count("exhausted") for each in game.players[0].battleline] == [1, 1, 1]


@pytest.mark.parametrize(("tired", "keywords"), [(2, {}), (3, {"skirmish": 1, "hazardous": 5})])
def test_llack_gaboon_gains_its_keywords_with_the_third_other_exhausted_creature(tired, keywords):
    llack = kf.scenario([kf.exhausted("Llack Gaboon")], [kf.exhausted("Troll")] * tired).find("Llack Gaboon")
    assert (llack.power, dict(llack.keywords)) == (3 + tired, keywords)
