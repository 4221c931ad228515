"""The Ekwidon cards of Æmber Skies: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import moves, pile, pools


@pytest.mark.rule("ability.do-as-much")
@pytest.mark.parametrize("line", [["Game Changer"], ["Umbra", "Niche Market"]])
def test_a_gained_action_can_be_used_with_nothing_to_steal(line):
    game = kf.scenario(line)
    game.action(line[0])
    assert (game.find(line[0]).exhausted, pools(game)) == (True, (0, 0))


def test_aemberwind_unloads_one_aember_with_each_reap():
    game = kf.scenario([kf.placed("aemberwind", aember=3)], house="brobnar")
    game.reap("aemberwind")
    assert (pools(game), game.find("aemberwind").aember) == ((2, 0), 2)


def test_aerial_pedlar_is_traded_for_the_weakest_enemy_which_can_be_used():
    game = kf.scenario(["Aerial Pedlar"], ["Troll", "Umbra"])
    game.reap("Aerial Pedlar", "right", "right")
    assert lines(game) == [["Umbra"], ["Troll", "Aerial Pedlar"]]
    assert "reap umbra" in moves(game)


def test_contract_execution_strikes_with_each_creature_played():
    game = kf.scenario([], ["Troll"], hand=["Contract Execution", "Aerial Pedlar"])
    game.play("Contract Execution")
    game.play("Aerial Pedlar", "Troll")
    assert game.find("Troll").damage == 2


def test_requisition_writ_buys_an_enemy_creature():
    game = kf.scenario([kf.placed("Troll", upgrades=["Requisition Writ"])], ["Umbra"])
    game.reap("Troll", "right")
    assert (pools(game), lines(game)) == ((0, 1), [["Troll", "Umbra"], []])


def test_skollenbuzzz_lets_its_creatures_out_as_it_falls():
    game = kf.scenario([kf.placed("skollenbuzzz", under=["Groke"])], ["Troll"], deck=[])
    game.fight("skollenbuzzz", "Troll", "left")
    assert (lines(game)[0], game.find("skollenbuzzz").zone) == (["Groke"], "deck")


def test_three_sheets_to_the_wind_scatters_three_cards_of_the_opponents():
    game = kf.scenario(hand=["Three Sheets to the Wind"], opponent_hand=["Punch"], opponent_deck=["Punch"] * 3)
    game.play("Three Sheets to the Wind")
    assert [len(pile(game, zone, 1)) for zone in ("hand", "discard", "deck", "purged")] == [1, 1, 1, 1]


def test_the_artifact_of_vendor_hyertula_is_of_ekwidon_only_while_you_control_it():
    game = kf.scenario(["Vendor Hyertula"], ["The Æmber Road", "Spangler Box", "Troll"], house="ekwidon")
    game.reap("Vendor Hyertula", "yes", "Spangler Box")
    assert game.find("Spangler Box").house == "ekwidon"
    game.action("Spangler Box")
    assert game.find("Spangler Box").house == "logos"


def test_barter_and_games_reveals_and_discards_a_card_of_the_opponents_archives():
    game = kf.scenario(["Knoxx", "Troll"], hand=["Barter and Games"], opponent_archives=["Dust Pixie"])
    game.play("Barter and Games")
    assert (pools(game)[1], pile(game, "discard", 1), lines(game)[0]) == (2, ["Dust Pixie"], ["Troll"])


def test_a_scrapped_vested_harold_archives_a_creature_of_each_player_with_its_owner():
    game = kf.scenario(["Troll"], ["Umbra"], hand=["Vested Harold"])
    game.discard("Vested Harold")
    assert (pile(game, "archives"), pile(game, "archives", 1)) == (["Troll"], ["Umbra"])
