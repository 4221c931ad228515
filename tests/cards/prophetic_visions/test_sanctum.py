"""The Sanctum cards of Prophetic Visions: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pile


@pytest.mark.rule("timing.damage")
@pytest.mark.parametrize(("attacker", "purged"), [("Gub", []), ("Umbra", ["Foozle"])])
def test_divine_seal_stays_under_wounds_into_wisdom_if_armor_stops_all_the_damage(attacker, purged):
    prophecies = [placed("Wounds into Wisdom", under="Divine Seal"), "Overreach", "Bad Omen", "Stars Aligned"]
    game = kf.scenario([attacker], ["Lion Bautrem"], deck=["Groke", "Foozle"], opponent_prophecies=prophecies)
    game.fight(attacker, "Lion Bautrem")
    assert pile(game, "purged") == purged


@pytest.mark.parametrize(("aember", "damage"), [(1, 2), (0, 0)])
def test_jayne_strikes_again_after_destroying_a_creature_that_had_aember(aember, damage):
    game = kf.scenario(["Jayne the Bard"], [placed("Umbra", aember=aember), "Groke"])
    game.reap("Jayne the Bard", "Umbra")
    assert game.find("Groke").damage == damage
