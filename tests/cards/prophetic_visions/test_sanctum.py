"""The Sanctum cards of Prophetic Visions: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.rules.later.tables import fated, lines
from tests.support import pile, pools


@pytest.mark.rule("timing.damage")
@pytest.mark.parametrize(("attacker", "purged"), [("Gub", []), ("Umbra", ["Foozle"])])
def test_divine_seal_stays_under_wounds_into_wisdom_if_armor_stops_all_the_damage(attacker, purged):
    prophecies = [placed("Wounds into Wisdom", under="Divine Seal"), "Overreach", "Bad Omen", "Stars Aligned"]
    game = kf.scenario([attacker], ["Lion Bautrem"], deck=["Groke", "Foozle"], opponent_prophecies=prophecies)
    game.fight(attacker, "Lion Bautrem")
    assert pile(game, "purged") == purged


@pytest.mark.parametrize(("aember", "damage"), [(1, 2), (0, 0)])
def test_jayne_strikes_again_after_destroying_a_creature_that_had_aember(aember, damage):
    game = kf.scenario(["Jayne the Bard"], [placed("Umbra", aember=aember), "Groke"])
    game.reap("Jayne the Bard", "Umbra")
    assert game.find("Groke").damage == damage


def test_benevolent_charitys_fate_feeds_the_enemies_that_hold_aember():
    game = fated("Benevolent Charity", [], [kf.placed("Groke", aember=1), "Umbra"], aember=2)
    assert ([card.aember for card in game.players[1].battleline], pools(game)) == ([2, 0], (2, 0))


def test_greedy_reprisals_fate_strikes_once_for_each_enemy_armor():
    game = fated("Greedy Reprisal", ["Groke"], ["Sequis"], "Troll", "Troll", "Groke")
    assert [card.damage for card in game.players[0].battleline] == [2, 2]


def test_relegated_relics_fate_purges_all_artifacts():
    game = fated("Relegated Relics", ["Skeleton Key"], ["Library of Babble"])
    assert (pile(game, "purged"), pile(game, "purged", 1)) == (["Skeleton Key"], ["Library of Babble"])


def test_tealnars_fate_pays_for_each_creature_healed():
    game = fated("Tealnar", [kf.placed("Groke", damage=3)], [kf.placed("Umbra", damage=1)])
    assert (pools(game), game.find("Groke").damage) == ((1, 2), 0)


def test_tealnar_has_a_fighter_heal_its_neighbors():
    game = kf.scenario(["Tealnar", kf.placed("Troll", damage=4)], ["Dust Pixie"])
    game.fight("Tealnar")
    assert game.find("Troll").damage == 1


def test_a_scrapped_chanel_gives_five_power_counters():
    game = kf.scenario(["Troll"], hand=["Chanel the Wise"])
    game.discard("Chanel the Wise")
    assert game.find("Troll").power == 13


def test_collective_calm_ends_with_a_fight_of_yours():
    game = kf.scenario(["Troll", "Collective Calm"], ["Dust Pixie"])
    game.fight("Troll")
    assert pile(game, "discard") == ["Collective Calm"]


def test_grey_warden_readies_a_sanctum_neighbor():
    game = kf.scenario([kf.exhausted("Sequis"), "Grey Warden", kf.exhausted("Troll")])
    game.reap("Grey Warden")
    assert [card.exhausted for card in game.players[0].battleline] == [False, True, True]


def test_oracle_zan_can_heal_one_creature_twice():
    game = kf.scenario(["Oracle Zan", kf.placed("Troll", aember=2, damage=5)])
    game.reap("Oracle Zan", "Troll", "Troll", "Troll")
    assert (game.find("Troll").aember, game.find("Troll").damage) == (0, 1)


@pytest.mark.parametrize(("answer", "taken", "left"), [("Troll", 1, []), ("skip", 0, ["Umbra"])])
def test_trade_blows_goes_on_until_the_enemy_falls_or_you_stop(answer, taken, left):
    game = kf.scenario(["Troll"], ["Umbra"], hand=["Trade Blows"])
    game.play("Trade Blows", answer)
    assert (game.find("Troll").damage, lines(game)[1], game.choice) == (taken, left, None)
