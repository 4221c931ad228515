"""The Ekwidon cards of Æmber Skies: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import pools


@pytest.mark.rule("ability.do-as-much")
@pytest.mark.parametrize("line", [["Game Changer"], ["Umbra", "Niche Market"]])
def test_a_gained_action_can_be_used_with_nothing_to_steal(line):
    game = kf.scenario(line)
    game.action(line[0])
    assert (game.find(line[0]).exhausted, pools(game)) == (True, (0, 0))
