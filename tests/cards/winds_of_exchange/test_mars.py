"""The Mars cards of Winds of Exchange: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import pools


@pytest.mark.rule("ability.do-as-much")
@pytest.mark.parametrize(("picked", "left"), [("Yxlix Mesmerist", 2), ("Groke", 3)])
def test_yxlix_mesmerist_may_pick_a_creature_whose_side_has_no_aember(picked, left):
    game = kf.scenario(["Yxlix Mesmerist"], ["Groke"], aember=3)
    game.action("Yxlix Mesmerist", picked)
    assert pools(game) == (left, 0)
