"""The Dis cards of Prophetic Visions: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.rules.later.tables import fated, lines
from tests.support import moves, pile, pools, titles


@pytest.mark.rule("ability.follow-text")
@pytest.mark.parametrize(("damage", "zone", "after"), [(0, "battleline", 1), (2, "discard", 0)])
def test_atrocity_picks_the_opponents_house_and_hurts_itself(damage, zone, after):
    game = kf.scenario([placed("Atrocity", damage=damage)], ["Troll", "Urchin"], opponent_deck=["Urchin", "Punch"])
    game.end_turn()
    assert (pile(game, "discard", 1), moves(game)) == (["Urchin"], {"house shadows"})
    assert (game.find("Atrocity").zone, game.find("Atrocity").damage) == (zone, after)


def test_a_scrapped_carrion_wyrm_puts_an_enemy_on_its_deck():
    game = kf.scenario([], ["Troll"], hand=["Carrion Wyrm"], opponent_deck=["Punch"])
    game.discard("Carrion Wyrm")
    assert pile(game, "deck", 1) == ["Troll", "Punch"]


def test_eddy_of_dis_fate_recycles_the_opponents_discards_and_draws():
    game = fated("Eddy of Dis", [], [], "Troll", opponent_deck=[], opponent_discard=["Punch"] * 2)
    assert [pile(game, zone, 1) for zone in ("hand", "deck", "discard")] == [["Punch"], ["Punch"], ["Eddy of Dis"]]


def test_pied_viper_takes_nobody_from_an_equal_battleline():
    game = kf.scenario(["Groke"], ["Pied Viper"])
    game.reap("Groke")
    assert lines(game) == [["Groke"], ["Pied Viper"]]


def test_poised_strikes_fate_leaves_your_cards_exhausted():
    game = fated("Poised Strike", [], [], "Troll")
    game.end_turn()
    assert game.find("Troll").exhausted


def test_relativity_imp_allows_a_second_key_in_step_one_but_no_third():
    game = kf.scenario(["Relativity Imp"], aember=18, active="opponent")
    game.end_turn("yes")
    assert (game.players[0].keys, pools(game), game.choice) == (2, (6, 0), None)


def test_relativity_imp_adds_nothing_to_a_key_forged_later():
    game = kf.scenario(["Relativity Imp"], hand=["Key Charge"], aember=13)
    game.play("Key Charge", "yes")
    assert (game.players[0].keys, game.choice) == (1, None)


def test_solo_alone_earns_three_by_fighting():
    game = kf.scenario(["Solo"], ["Troll"])
    game.fight("Solo")
    assert (pools(game), lines(game)) == ((3, 0), [["Solo"], []])


def test_soul_lock_discards_its_last_prisoner_for_the_next():
    game = kf.scenario([kf.placed("Soul Lock", under=[kf.placed("Umbra", owner="opponent")])], ["Troll"])
    game.action("Soul Lock")
    assert (pile(game, "discard", 1), titles(game.find("Soul Lock").under)) == (["Umbra"], ["Troll"])


def test_relativity_imp_offers_no_key_in_the_opponents_step_1():
    foretold = [placed("Forge Ahead With Confidence", under="Prince Bufo"), "Overreach"]
    game = kf.scenario(["Relativity Imp"], aember=12, opponent_aember=6, prophecies=foretold)
    game.end_turn()
    assert (game.choice, pools(game)) == (None, (6, 0))


def test_soul_lock_lets_you_use_an_enemy_artifact_of_the_locked_house():
    game = kf.scenario(["Voltash Coilbreath", placed("Soul Lock", under="Troll")], ["Cannon"])
    game.reap("Voltash Coilbreath")
    assert game.find("Voltash Coilbreath").damage == 2


def test_soul_lock_keeps_the_opponent_from_using_your_artifact_of_the_locked_house():
    game = kf.scenario(["Voltash Coilbreath"], ["Cannon", placed("Soul Lock", under="Troll")])
    game.reap("Voltash Coilbreath", "Cannon")
    assert game.find("Voltash Coilbreath").damage == 0
