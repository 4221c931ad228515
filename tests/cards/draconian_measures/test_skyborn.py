"""The Skyborn cards of Draconian Measures: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import pile, pools


def test_jeen_peary_steals_from_a_flank():
    game = kf.scenario(["Jeen Peary", "Groke"], opponent_aember=2)
    game.reap("Jeen Peary")
    assert pools(game) == (2, 1)


@pytest.mark.parametrize(("color", "damage"), [("red", 4), ("blue", 1)])
def test_ruby_rackham_hits_the_flanks_harder_with_anyones_red_key(color, damage):
    game = kf.scenario(["Ruby Rackham"], ["Groke", "Umbra", "Foozle"], opponent_key_colors=[color])
    game.fight("Ruby Rackham", "Umbra")
    assert [each.damage for each in game.players[1].battleline] == [damage, damage]


def test_tur_bo_prop_draws_two_with_anyones_blue_key():
    game = kf.scenario(["tur-bo-prop"], deck=["Gub"] * 3, opponent_key_colors=["blue"])
    game.reap("tur-bo-prop")
    assert len(pile(game, "hand")) == 2


def test_ty_lourd_profits_from_the_other_players_discards():
    game = kf.scenario(["Ty Lourd"], ["Ty Lourd"], hand=["Groke"])
    game.discard("Groke")
    assert pools(game) == (0, 1)


@pytest.mark.parametrize("keyword", ["elusive", "poison", "hazardous 5", "invulnerable"])
def test_zomok_ignores_its_targets_defenses_and_taunt(keyword):
    game = kf.scenario(["Zomok"], [kf.made_up(3, title="Ogre", keywords=[keyword]), "Champion Anaphiel"])
    game.fight("Zomok", "Ogre")
    assert (game.find("Zomok").damage, pile(game, "battleline", 1)) == (1, ["Champion Anaphiel"])


def test_zomok_deals_two_for_each_key_of_either_player():
    game = kf.scenario(["Zomok"], ["Gub", "Groke"], keys=1, opponent_keys=1)
    game.fight("Zomok", "Gub", "Groke", "Groke")
    assert game.find("Groke").damage == 4
