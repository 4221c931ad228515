"""Mars in Grim Reminders: rulings and rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed, stunned
from tests.support import moves, pools, titles


def test_brash_grabber_takes_from_a_creature_that_has_aember():
    game = kf.scenario(["Brash Grabber"], ["Groke", placed("Umbra", aember=1)])
    game.action("Brash Grabber")
    assert (pools(game), game.find("Umbra").aember) == ((1, 0), 0)


@pytest.mark.parametrize(("discards", "captured"), [(9, 0), (10, 2)])
def test_abduct_o_matic_captures_only_while_you_are_haunted(discards, captured):
    game = kf.scenario(["abduct-o-matic"], ["Dust Pixie"], discard=["Punch"] * discards, opponent_aember=3)
    game.fight("abduct-o-matic", "Dust Pixie")
    assert pools(game) == (0, 3 - captured)


def test_loyalty_implants_let_only_mars_creatures_be_used():
    game = kf.scenario(["Loyalty Implants", "Nameless Horror", "Troll"], house="dis")
    game.action("Loyalty Implants")
    assert moves(game) == {"reap nameless-horror", "end"}


def test_the_shock_collar_stuns_a_reaper_and_its_neighbors():
    game = kf.scenario([placed("Groke", upgrades=["Overclocked Shock Collar"]), "Troll", "Bumpsy"])
    game.reap("Groke")
    assert [each.count("stunned") for each in game.players[0].battleline] == [1, 1, 0]


def test_a_scrapped_shock_collar_unstuns_the_mars_creatures_of_both_sides():
    game = kf.scenario([stunned("Zorg"), stunned("Troll")], [stunned("Zizok")], hand=["Overclocked Shock Collar"])
    game.discard("Overclocked Shock Collar")
    assert [game.find(each).count("stunned") for each in ("Zorg", "Troll", "Zizok")] == [0, 1, 0]


def test_phloxem_spewer_gives_splash_attack_to_a_mars_neighbor():
    game = kf.scenario(["Zorg", "Phloxem Spewer", "Groke"])
    assert [dict(each.keywords).get("splash-attack") for each in game.players[0].battleline] == [2, 2, None]


def test_the_body_snatchers_heal_and_take_an_enemy_that_would_be_destroyed():
    game = kf.scenario(["Zorg"], ["Groke"], hand=["The Body Snatchers"])
    game.play("The Body Snatchers")
    game.fight("Zorg", "Groke", "right")
    assert (titles(game.players[0].battleline), game.find("Groke").damage) == (["Zorg", "Groke"], 0)


def test_urxym_destroys_a_non_mars_enemy_for_each_aember_lost():
    game = kf.scenario(["Urxym the Diplomat"], ["Troll", "Zorg", "Groke", "Bumpsy"], aember=1)
    game.reap("Urxym the Diplomat", "Troll", "Groke")
    assert (titles(game.players[1].battleline), pools(game)) == (["Zorg", "Bumpsy"], (0, 0))


def test_the_body_snatchers_take_no_creature_with_a_blank_text_box():
    game = kf.scenario(
        [], [placed("Urchin", upgrades=["Fortune Reverser"])], hand=["The Body Snatchers", "Phosphorus Blast"]
    )
    game.play("The Body Snatchers")
    game.play("Phosphorus Blast")
    assert game.find("Urchin").zone == "discard"
