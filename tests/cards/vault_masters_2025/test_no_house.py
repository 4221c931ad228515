"""The cards of Vault Masters 2025 that have no house: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed


def test_antanagoge_hits_every_creature_for_the_power_of_its_graft():
    game = kf.scenario([placed("Antanagoge", under=[placed("Groke", owner="opponent")])], ["Troll"])
    game.reap("Antanagoge")
    assert (game.find("Antanagoge").damage, game.find("Troll").damage) == (3, 5)


@pytest.mark.parametrize(("counters", "zone"), [(2, "artifacts"), (1, "discard")])
def test_the_constant_is_destroyed_with_its_last_time_counter(counters, zone):
    game = kf.scenario([placed("The Constant", time=counters)], step="forge")
    assert game.find("The Constant").zone == zone
