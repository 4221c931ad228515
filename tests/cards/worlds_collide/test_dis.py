"""The Dis cards of Worlds Collide: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pass_turn, pile, pools


@pytest.mark.rule("keyword.treachery")
@pytest.mark.parametrize(("demon", "flank"), [("Dexus", "right"), ("Sinestra", "left")])
def test_a_creature_played_into_the_demons_own_battleline_costs_nothing(demon, flank):
    game = kf.scenario(opponent=[demon], hand=["Scowly Caper"], aember=2)
    game.play("Scowly Caper", flank=flank)
    assert pools(game) == (2, 0)


def test_ee_on_the_fringes_does_nothing_on_the_other_players_turn():
    game = kf.scenario(["Dendrix"], ["E’e on the Fringes", "Dust Pixie"], opponent_hand=["Snag"], aember=2)
    game.fight("Dendrix", "Dust Pixie")
    assert (pile(game, "discard", 1), game.choice, pools(game)) == (["Snag", "Dust Pixie"], None, (2, 0))


def test_lord_invidius_makes_a_creature_dis_only_while_you_control_it():
    game = kf.scenario(["Lord Invidius"], ["Troll"], hand=[placed("Exile", house="dis")])
    game.reap("Lord Invidius", "left")
    assert game.find("Troll").house == "dis"
    game.play("Exile", "Troll")
    assert (game.find("Troll").controller, game.find("Troll").house) == (1, "brobnar")


@pytest.mark.parametrize(("slot", "captured"), [(0, 1), (1, 0)])
def test_malison_has_the_moved_creature_capture_from_its_own_side_only_on_a_flank(slot, captured):
    game = kf.scenario(["Malison"], ["Dust Pixie", "Groke", "Troll", "Bumpsy"], opponent_aember=2)
    game.fight("Malison", "Dust Pixie", "Troll")
    game.choose(game.choice.options[slot])
    assert (game.find("Troll").count("aember"), pools(game)) == (captured, (0, 2 - captured))


def test_obsidian_forge_is_cheaper_for_each_creature_and_falls_once_it_forges():
    game = kf.scenario(["Obsidian Forge", "Snag", "Dendrix"], aember=11)
    game.action("Obsidian Forge", "Snag", "Dendrix", "yes")
    assert (game.players[0].keys, pools(game), game.find("Obsidian Forge").zone) == (1, (1, 0), "discard")


def test_rotgrub_archives_itself_after_it_reaps():
    game = kf.scenario(["Rotgrub"])
    game.reap("Rotgrub")
    assert (pile(game, "archives"), pools(game)) == (["Rotgrub"], (1, 0))


@pytest.mark.parametrize(("chosen", "stolen"), [("brobnar", 2), ("shadows", 0)])
def test_snaglet_steals_if_the_opponent_chooses_the_house_that_it_named(chosen, stolen):
    game = kf.scenario(["Snaglet"], ["Troll", "Umbra"], opponent_aember=3)
    game.action("Snaglet", "brobnar")
    pass_turn(game, chosen)
    assert pools(game) == (stolen, 3 - stolen)
