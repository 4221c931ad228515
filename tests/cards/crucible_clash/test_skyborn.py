"""The Skyborn cards of Crucible Clash: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted
from tests.support import pile, pools


@pytest.mark.rule("control.friendly-enemy")
def test_journey_onward_picks_only_a_skyborn_creature_of_your_own():
    game = kf.scenario(
        [exhausted("Sir Lorcas")], [exhausted("Ripper Jack")], hand=["Journey Onward"], opponent_aember=2
    )
    game.play("Journey Onward")
    assert (game.choice, pile(game, "discard", 1), pools(game)[1]) == (None, ["Ripper Jack"], 1)
