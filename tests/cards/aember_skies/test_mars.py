"""The Mars cards of Æmber Skies: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, placed
from tests.support import moves, pile, pools


@pytest.mark.rule("damage.simultaneous")
@pytest.mark.parametrize(
    ("player", "warded", "damage", "discarded"),
    [("opponent", False, 5, ["Toad"]), ("opponent", True, 0, ["Toad"]), ("you", False, 2, [])],
)
def test_harmonic_pack_deals_all_its_damage_at_once(player, warded, damage, discarded):
    game = kf.scenario([], [placed("Zorg", warded=warded)], hand=["Harmonic Pack"], opponent_archives=["Toad"])
    game.play("Harmonic Pack", player)
    assert (game.find("Zorg").damage, pile(game, "discard", 1)) == (damage, discarded)


@pytest.mark.rule("armor.loss")
def test_armor_lost_after_number_612s_splash_comes_out_of_what_was_used():
    game = kf.scenario(
        ["Number 612"],
        ["Ixxyxli Fixfinger", "Toad", "Ixxyxli Fixfinger"],
        hand=[placed("Draining Touch", house="mars")],
    )
    game.fight("Number 612", "Toad")
    game.play("Draining Touch", game.players[1].battleline[0])
    assert [(each.armor, each.armor_left) for each in game.players[1].battleline] == [(2, 1)]


def test_envyx_glider_raises_the_key_cost_by_your_mars_creatures():
    game = kf.scenario(["Envyx Glider", "Zorg", "Troll"], ["Dust Pixie"], opponent_aember=9)
    game.fight("Envyx Glider", "Dust Pixie")
    game.end_turn()
    assert (game.players[1].keys, pools(game)) == (1, (0, 1))


def test_tangrant_allows_one_mars_card_in_another_houses_turn():
    game = kf.scenario(["Tangrant"], hand=["Zorg", "Zizok"], house="dis")
    game.play("Zorg", flank="left")
    assert moves(game) == {"end"}


def test_tangrant_allows_no_second_card_on_a_first_turn_of_mars():
    game = kf.scenario([exhausted("Tangrant")], hand=["Zorg", "Zizok"], first_turn=True)
    game.play("Zorg", flank="left")
    assert moves(game) == {"end"}
