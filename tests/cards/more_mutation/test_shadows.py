"""The Shadows cards of More Mutation: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import pools


@pytest.mark.parametrize(("enemy", "after"), [("Groke", (3, 1)), ("Graphton", (2, 2))])
def test_spare_arm_carmine_steals_more_if_you_have_more_mutants(enemy, after):
    game = kf.scenario(["spare-arm-carmine"], [enemy], opponent_aember=3)
    game.reap("spare-arm-carmine")
    assert pools(game) == after


def test_the_artifact_that_boosted_b4_rry_takes_is_of_shadows_only_while_it_is_yours():
    game = kf.scenario(["boosted-b4-rry"], ["Spangler Box"])
    game.reap("boosted-b4-rry")
    game.choose(game.choice.options[0])
    assert game.find("Spangler Box").house == "shadows"
    game.action("Spangler Box")
    assert (game.find("Spangler Box").controller, game.find("Spangler Box").house) == (1, "logos")
