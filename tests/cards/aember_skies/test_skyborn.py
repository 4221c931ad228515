import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import pass_turn, pile, pools


def test_aero_ofore_rearranges_the_others_before_the_flanks_capture():
    game = kf.scenario(["Troll", "Groke", "aero-ofore", "Umbra", "Urchin"], house="skyborn", opponent_aember=4)
    game.reap("aero-ofore", "yes", "Groke", "Troll", "Umbra")
    assert [card.aember for card in game.players[0].battleline] == [2, 0, 0, 0, 2]
    assert game.find("Groke").aember == 2


def test_flints_map_archives_a_part_of_the_treasure():
    game = kf.scenario(["flints-map"], deck=["Punch", "Treasure Island"])
    game.action("flints-map", "Treasure Island")
    assert pile(game, "archives") == ["Treasure Island"]


def test_navigator_ketarr_draws_and_archives_on_a_flank():
    game = kf.scenario(["Navigator Ketarr"], deck=["Punch", "Anger", "Fear"])
    game.reap("Navigator Ketarr", "Anger")
    assert (pile(game, "hand"), pile(game, "archives")) == (["Punch"], ["Anger"])


def test_pirate_champion_may_move_to_a_flank_after_a_fight():
    game = kf.scenario(["Pirate Champion", "Troll"], ["Dust Pixie"])
    game.fight("Pirate Champion", "Dust Pixie", "yes", "right")
    assert lines(game)[0] == ["Troll", "Pirate Champion"]


@pytest.mark.parametrize(("theirs", "stolen"), [("red", 2), ("blue", 1)])
def test_raiding_party_steals_more_for_two_keys_of_one_color(theirs, stolen):
    game = kf.scenario(
        ["Raiding Party"], ["Dust Pixie"], key_colors=["red"], opponent_key_colors=[theirs], opponent_aember=3
    )
    game.fight("Raiding Party")
    assert pools(game) == (stolen, 3 - stolen)


def test_recreational_jettison_discards_twice_with_either_yellow_key():
    game = kf.scenario(hand=["Recreational Jettison", "Dust Pixie", "Punch"], opponent_key_colors=["yellow"])
    game.play("Recreational Jettison", "Punch")
    assert (pile(game, "hand"), pools(game)[0]) == ([], kf.card("Recreational Jettison").aember + 1 + 2)


def test_refined_adhesive_catches_a_discarded_card():
    game = kf.scenario([], [kf.placed("Troll", upgrades=["Refined Adhesive"])], hand=["Punch"])
    game.discard("Punch")
    assert (pile(game, "discard"), len(game.find("Troll").under)) == ([], 1)


def test_safe_port_does_both_with_both_yellow_keys():
    game = kf.scenario(
        ["Troll"], hand=["Safe Port"], key_colors=["yellow"], opponent_key_colors=["yellow"], opponent_aember=4
    )
    game.play("Safe Port")
    assert (game.find("Troll").aember, pools(game)[1]) == (2, 1)


def test_scalawag_finn_heals_three_after_a_fight():
    game = kf.scenario(["Scalawag Finn"], ["Groke"])
    game.fight("Scalawag Finn")
    assert game.find("Scalawag Finn").damage == 2


@pytest.mark.parametrize(("color", "lost"), [("red", ["Blood of Titans", "Troll"]), ("yellow", ["Skeleton Key"])])
def test_skulking_saboteurs_destroy_by_the_color_of_your_key(color, lost):
    theirs = [kf.placed("Troll", upgrades=[kf.placed("Blood of Titans", owner="opponent")]), "Skeleton Key"]
    game = kf.scenario(["Skulking Saboteurs"], theirs, key_colors=[color])
    game.reap("Skulking Saboteurs")
    assert sorted(pile(game, "discard", 1)) == lost


def test_skulking_saboteurs_destroy_an_enemy_upgrade_with_the_blue_key():
    game = kf.scenario(["Skulking Saboteurs"], [kf.placed("Troll", upgrades=["Blood of Titans"])], key_colors=["blue"])
    game.reap("Skulking Saboteurs")
    assert pile(game, "discard", 1) == ["Blood of Titans"]


def test_third_of_cliff_destroys_both_flanks_with_the_red_key():
    game = kf.scenario(["Third of Cliff"], ["Troll", "Groke", "Umbra"], key_colors=["red"])
    game.action("Third of Cliff")
    assert lines(game)[1] == ["Groke"]


def test_transmuting_lift_moves_its_creature_after_a_reap():
    game = kf.scenario([kf.placed("Troll", upgrades=["Transmuting Lift"]), "Groke", "Umbra"])
    game.reap("Troll", "yes", 2)
    assert lines(game)[0] == ["Groke", "Troll", "Umbra"]


def test_viscount_of_aerys_stuns_present_and_later_enemies_with_the_yellow_key():
    game = kf.scenario([], ["Troll"], hand=["Viscount of Aerys"], key_colors=["yellow"], opponent_hand=["Groke"])
    game.play("Viscount of Aerys")
    pass_turn(game, "brobnar")
    game.play("Groke", flank="left")
    assert [card.stunned for card in game.players[1].battleline] == [True, True]


@pytest.mark.parametrize(("secret", "zone"), [("flints-legend", "deck"), ("flints-stash", "discard")])
def test_flints_map_finds_his_legend_and_his_stash(secret, zone):
    game = kf.scenario(["flints-map"], **{zone: ["Troll", secret]})
    game.action("flints-map", secret)
    assert [card.id for card in game.players[0].archives] == [secret]


def test_refined_adhesive_stops_no_discard_while_it_is_on_an_artifact():
    game = kf.scenario(["De-Animator", kf.placed("Troll", upgrades=["Refined Adhesive"])], hand=["Dextre"])
    game.reap("De-Animator", "Troll")
    game.discard("Dextre")
    assert pile(game, "discard") == ["Dextre"]
