"""The Skyborn cards of Worlds Collide: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import pools


@pytest.mark.parametrize(("color", "after"), [("red", (2, 1)), ("blue", (1, 2))])
def test_the_red_baron_steals_only_with_your_red_key(color, after):
    game = kf.scenario(["The Red Baron"], key_colors=[color], opponent_aember=2)
    game.reap("The Red Baron")
    assert pools(game) == after


@pytest.mark.parametrize(("color", "elusive"), [("red", True), ("blue", False)])
def test_the_red_baron_is_elusive_only_with_your_opponents_red_key(color, elusive):
    game = kf.scenario(["The Red Baron"], opponent_key_colors=[color])
    assert ("elusive" in dict(game.find("The Red Baron").keywords)) is elusive
