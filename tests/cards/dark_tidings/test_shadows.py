import pytest

import kf_widgets as kf
from tests.support import pools


@pytest.mark.parametrize(("aember", "left", "upgrades"), [(3, (1, 2), 0), (1, (0, 1), 1)])
def test_only_the_whole_ransom_frees_the_creature(aember, left, upgrades):
    game = kf.scenario([kf.placed("Troll", upgrades=["Ransom"])], aember=aember, active="opponent")
    game.end_turn("yes")
    assert (pools(game), len(game.find("Troll").upgrades)) == (left, upgrades)
