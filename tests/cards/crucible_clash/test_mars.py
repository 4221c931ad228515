"""The Mars cards of Crucible Clash: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import stunned
from tests.support import pile, pools


@pytest.mark.parametrize(("enemy", "purged"), [("Groke", ["Sonic Waver"]), (stunned("Groke"), [])])
def test_sonic_waver_is_purged_when_a_turn_ends_with_nobody_stunned(enemy, purged):
    game = kf.scenario(["Sonic Waver"], [enemy])
    game.end_turn()
    assert pile(game, "purged") == purged


@pytest.mark.parametrize(("aember", "after"), [(10, (1, 0)), (9, (0, 9))])
def test_stasis_nexus_takes_one_off_for_each_stunned_creature_on_either_side(aember, after):
    game = kf.scenario(["Stasis Nexus", stunned("Zorg")], [stunned("Groke"), "Foozle"], aember=aember)
    game.action("Stasis Nexus")
    assert ((game.players[0].keys, pools(game)[0]), pile(game, "purged")) == (after, ["Stasis Nexus"])


@pytest.mark.rule("effect.lasting")
def test_martian_propagandist_also_converts_a_creature_that_becomes_its_neighbor_later():
    game = kf.scenario(["Martian Propagandist", "Dust Imp", "Troll"], ["Groke"], house="mars")
    game.reap("Martian Propagandist")
    assert game.find("Troll").house == "brobnar"
    game.fight("Dust Imp", "Groke")
    assert game.find("Troll").house == "mars"
