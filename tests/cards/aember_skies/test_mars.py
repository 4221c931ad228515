"""The Mars cards of Æmber Skies: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pile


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
