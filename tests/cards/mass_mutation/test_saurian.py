"""The Saurian cards of Mass Mutation: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import titles


@pytest.mark.rule("choice.active-player")
@pytest.mark.parametrize("order", [("Galeatops", "Scylla"), ("Scylla", "Galeatops")])
def test_twins_hatch_from_saurian_egg_in_the_order_you_like(order):
    game = kf.scenario(["Saurian Egg"], deck=["Galeatops", "Scylla"])
    game.action("Saurian Egg", order[0], "right", "right")
    assert titles(game.players[0].battleline) == list(order)
    assert [(game.find(each).power, game.find(each).exhausted) for each in sorted(order)] == [(15, False), (10, False)]
