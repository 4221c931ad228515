"""The Saurian cards of Mass Mutation: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pools, titles


@pytest.mark.rule("choice.active-player")
@pytest.mark.parametrize("order", [("Galeatops", "Scylla"), ("Scylla", "Galeatops")])
def test_twins_hatch_from_saurian_egg_in_the_order_you_like(order):
    game = kf.scenario(["Saurian Egg"], deck=["Galeatops", "Scylla"])
    game.action("Saurian Egg", order[0], "right", "right")
    assert titles(game.players[0].battleline) == list(order)
    assert [(game.find(each).power, game.find(each).exhausted) for each in sorted(order)] == [(15, False), (10, False)]


@pytest.mark.parametrize(("held", "wards"), [(1, 1), (0, 0)])
def test_dark_centurion_wards_only_a_creature_that_gave_up_aember(held, wards):
    game = kf.scenario(["Dark Centurion"], [placed("Troll", aember=held)])
    game.action("Dark Centurion", "Troll")
    assert (game.find("Troll").count("aember"), game.find("Troll").count("warded"), pools(game)) == (0, wards, (0, 0))


def test_gladiodontus_is_readied_and_enraged_only_by_its_first_use():
    game = kf.scenario(["Gladiodontus"], ["Troll"])
    game.reap("Gladiodontus")
    assert dict(game.find("Gladiodontus").tokens) == {"enraged": 1}
    game.fight("Gladiodontus", "Troll")
    assert dict(game.find("Gladiodontus").tokens) == {"damage": 8, "exhausted": 1}


def test_optio_gorkus_keeps_the_aember_of_a_destroyed_neighbor():
    game = kf.scenario(["Optio Gorkus", placed("Urchin", aember=2)], hand=["Punch"])
    game.play("Punch", "Urchin")
    assert (game.find("Optio Gorkus").count("aember"), pools(game)) == (2, (1, 0))


def test_siren_horn_moves_one_aember_to_the_target_before_the_fight():
    game = kf.scenario([placed("Troll", aember=2, upgrades=["Siren Horn"])], ["Dust Pixie"])
    game.fight("Troll", "Dust Pixie")
    assert (game.find("Troll").count("aember"), pools(game)) == (1, (1, 0))
