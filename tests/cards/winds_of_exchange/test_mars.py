"""The Mars cards of Winds of Exchange: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.rules.later.tables import lines, restored
from tests.support import pile, pools, titles


@pytest.mark.rule("ability.do-as-much")
@pytest.mark.parametrize(("picked", "left"), [("Yxlix Mesmerist", 2), ("Groke", 3)])
def test_yxlix_mesmerist_may_pick_a_creature_whose_side_has_no_aember(picked, left):
    game = kf.scenario(["Yxlix Mesmerist"], ["Groke"], aember=3)
    game.action("Yxlix Mesmerist", picked)
    assert pools(game) == (left, 0)


@pytest.mark.parametrize(("blorbs", "keys", "zone"), [(8, 0, "artifacts"), (9, 1, "discard")])
def test_blorb_hive_forges_for_free_with_ten_blorbs(blorbs, keys, zone):
    line = ["Blorb Hive", "Troll", *[{"card": "Punch", "token": True}] * (blorbs - 1)]
    game = kf.scenario(line, token="Blorb", deck=["Punch"] * 2)
    game.action("Blorb Hive", "Troll", "right", "right")
    assert (len(game.players[0].battleline), game.players[0].keys) == (blorbs + 1, keys)
    assert game.find("Blorb Hive").zone == zone


def test_borka_rikk_makes_a_token_for_a_discarded_mars_card():
    game = kf.scenario(["Borka Rikk"], hand=["Airlock"], token="Grunt", deck=["Punch"])
    game.discard("Airlock", "right")
    assert titles(game.players[0].battleline) == ["Borka Rikk", "Grunt"]


def test_three_aeronauts_arm_and_mend_the_nautilixian():
    crew = ["Green Aeronaut", "Red Aeronaut", "White Aeronaut"]
    game = kf.scenario([*crew, placed("Nautilixian", damage=4)])
    for pilot in crew:
        game.action(pilot)
    ship = game.find("Nautilixian")
    assert (ship.power, dict(ship.keywords), dict(ship.tokens)) == (11, {"splash-attack": 3}, {"warded": 1})


def test_the_nautilixian_keeps_its_pilots_from_destruction():
    game = kf.scenario(["Nautilixian", "Green Aeronaut"], ["White Aeronaut"], hand=["Gateway to Dis"])
    game.play("Gateway to Dis")
    assert [titles(player.battleline) for player in game.players] == [["Green Aeronaut"], []]


def test_replay_pod_keeps_a_destroyed_mars_creature_for_your_hand():
    game = kf.scenario(["Replay Pod", "Zizok"], ["Troll"], hand=[placed("Punch", house="mars")])
    game.play("Punch", "Zizok")
    assert game.find("Zizok").zone == "under"
    game.action("Replay Pod")
    assert (pile(game, "hand"), pile(game, "purged")) == (["Zizok"], ["Replay Pod"])


def test_an_artifact_that_revo_hooligans_paint_is_of_mars_only_while_it_has_the_counter():
    game = kf.scenario(["Revo Hooligans", "Cannon"], house="mars")
    game.reap("Revo Hooligans")
    assert (game.find("Cannon").house, restored(game).find("Cannon").house) == ("mars", "mars")
    position = game.position()
    del position["players"][0]["artifacts"][0]["counters"]
    assert kf.Game.from_position(position).find("Cannon").house == "brobnar"


def test_red_aeronaut_finds_nautilixian_in_the_discard_pile():
    game = kf.scenario(hand=["Red Aeronaut"], deck=["Troll"], discard=["Nautilixian"])
    game.play("Red Aeronaut", "Nautilixian", "right")
    assert lines(game)[0] == ["Red Aeronaut", "Nautilixian"]
