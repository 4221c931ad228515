"""The Ouboros cards of Draconian Measures: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, placed
from tests.support import pile, pools


@pytest.mark.rule("ability.for-each")
@pytest.mark.parametrize(("second", "exhausted"), [("Foozle", [True, True]), ("Groke", [True, False])])
def test_chlorodoze_vapor_may_pick_the_same_creature_for_each_one_destroyed(second, exhausted):
    game = kf.scenario(["Umbra", "Gub"], ["Groke", "Foozle"], hand=["Chlorodoze Vapor"])
    game.play("Chlorodoze Vapor", "Groke", second)
    assert [each.exhausted for each in game.players[1].battleline] == exhausted


def test_cyn_dynasty_pays_out_when_the_other_player_forges_the_dearer_key():
    game = kf.scenario(opponent=["Cyn Dynasty"], aember=8, opponent_deck=["Punch"] * 5, step="forge")
    assert (game.players[0].keys, pools(game)) == (1, (0, 2))
    assert (len(pile(game, "hand", 1)), pile(game, "discard", 1)) == (4, ["Cyn Dynasty"])


def test_hoardgouge_gains_and_hits_while_you_are_overwhelmed():
    game = kf.scenario([placed("Groke", upgrades=["Hoardgouge"])], ["Troll", "Urchin"])
    game.reap("Groke", "Troll")
    assert (pools(game), game.find("Troll").damage) == ((2, 0), 3)


def test_parasitic_charge_is_cheaper_by_the_opponents_pool_and_is_then_purged():
    game = kf.scenario(hand=["Parasitic Charge"], aember=9, opponent_aember=5)
    game.play("Parasitic Charge")
    bonus = kf.card("Parasitic Charge").printed.aember
    assert (game.players[0].keys, pools(game), pile(game, "purged")) == (1, (bonus, 5), ["Parasitic Charge"])


def test_ria_bevy_gress_captures_for_each_power_counter_while_you_are_overwhelmed():
    line = [placed("ria-bevy-gress", power_counters=1), placed("Groke", power_counters=2)]
    game = kf.scenario(line, ["Troll"] * 3, opponent_aember=5)
    game.reap("ria-bevy-gress")
    assert pools(game) == (1, 2)


@pytest.mark.parametrize(
    ("line", "damage"),
    [
        ([exhausted("Seda the Sleeper")], 0),
        (["Seda the Sleeper"], 3),
        (["Troll", exhausted("Seda the Sleeper"), "Troll"], 3),
    ],
)
def test_seda_is_invulnerable_only_exhausted_on_a_flank(line, damage):
    game = kf.scenario(["Groke"], line, hand=["Punch"])
    game.play("Punch", "Seda the Sleeper")
    assert game.find("Seda the Sleeper").damage == damage


@pytest.mark.parametrize(("dragon", "drawn"), [(exhausted("Sparkscheme"), 1), ("Sparkscheme", 0)])
def test_sparkscheme_draws_for_an_enemy_reap_while_exhausted(dragon, drawn):
    game = kf.scenario(["Groke"], [dragon], opponent_deck=["Punch"])
    game.reap("Groke")
    assert len(pile(game, "hand", 1)) == drawn


def test_voltash_coilbreath_uses_an_enemy_artifact_and_buries_it():
    game = kf.scenario(["Voltash Coilbreath"], ["Library of Babble"], deck=["Punch"], opponent_deck=["Troll"])
    game.reap("Voltash Coilbreath")
    assert pile(game, "hand") == ["Punch"]
    assert game.position()["players"][1]["deck"] == ["troll", "library-of-babble"]


def test_hoardgouge_does_nothing_unless_you_are_overwhelmed():
    game = kf.scenario([kf.placed("Troll", upgrades=["Hoardgouge"])], ["Groke"])
    game.reap("Troll")
    assert (pools(game), game.find("Groke").damage) == ((1, 0), 0)


def test_snapper_dyn_left_exhausted_deals_damage_for_each_aember_of_the_opponents():
    game = kf.scenario([kf.exhausted("Snapper Dyn")], ["Troll", "Groke"], opponent_aember=3)
    game.end_turn()
    for answer in ("yes", "Troll", "Troll", "Groke"):
        game.choose(answer)
    assert [game.find(card).damage for card in ("Troll", "Groke")] == [2, 1]


def test_voltash_coilbreath_leaves_an_artifact_that_has_purged_itself():
    game = kf.scenario(["Voltash Coilbreath"], ["Tachyon Manifold"])
    game.reap("Voltash Coilbreath")
    assert pile(game, "purged", 1) == ["Tachyon Manifold"]
