"""The Brobnar cards of Æmber Skies: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import moves, pile, pools, reloaded


@pytest.mark.rule("ability.follow-text")
def test_improvised_aviation_waits_for_a_creature_and_arms_only_that_one():
    hand = ["Improvised Aviation", "Gauntlet of Command", "Troll", "Groke"]
    game = kf.scenario(opponent=["Dust Pixie"], hand=hand)
    for each in hand[:3]:
        game.play(each)
    game.play("Groke", flank="left")
    assert [game.find(each).count("exhausted") for each in hand[1:]] == [1, 0, 1]
    game = reloaded(game)
    game.fight("Troll", "Dust Pixie")
    assert "Gauntlet of Command" in pile(game, "deck")


def test_brunx_and_bongle_reap_after_a_fight_only_on_their_first_use():
    game = kf.scenario(["Brunx and Bongle"], ["Umbra"], hand=["Anger"])
    game.reap("Brunx and Bongle")
    game.play("Anger")
    assert (game.choice, game.find("Umbra").zone, game.find("Brunx and Bongle").exhausted) == (None, "discard", True)


@pytest.mark.parametrize(("friend", "versatile"), [("Umbra", True), ("Groke", False)])
def test_dreadstarr_is_versatile_only_without_other_friendly_brobnar(friend, versatile):
    game = kf.scenario(["Dreadstarr the Lone", friend], ["Foozle"], house="shadows")
    assert ("reap dreadstarr-the-lone" in moves(game)) == versatile


def test_bigger_guns_for_everyone_fires_after_a_fight():
    game = kf.scenario([kf.placed("Troll", upgrades=["Bigger Guns for Everyone"])], ["Dust Pixie", "Krump"])
    game.fight("Troll", "Dust Pixie", "Krump")
    assert game.find("Krump").damage == 5


def test_incensed_pays_for_a_fight():
    game = kf.scenario(["Troll"], ["Dust Pixie"], hand=["Incensed"])
    game.play("Incensed")
    game.fight("Troll")
    assert pools(game) == (kf.card("Incensed").aember + 1, 0)
