"""The cards of Worlds Collide that have no house: their rulings and their rare branches."""

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pools


def test_infomancer_resolves_the_grafted_action_without_its_bonus_and_keeps_it():
    game = kf.scenario([placed("Infomancer", under=["Punch"])], ["Troll"])
    game.reap("Infomancer", "Troll")
    assert (game.find("Troll").damage, pools(game), game.find("Punch").zone) == (3, (1, 0), "under")


def test_memolith_resolves_the_grafted_action_without_its_bonus_and_keeps_it():
    game = kf.scenario([placed("Memolith", under=["Punch"])], ["Troll"])
    game.action("Memolith")
    assert (game.find("Troll").damage, pools(game), game.find("Punch").zone) == (3, (0, 0), "under")
