"""Star Alliance in Worlds Collide: rulings and rare branches."""

import kf_widgets as kf
from tests.support import pools


def test_commander_chan_may_pick_a_creature_that_cannot_be_used():
    game = kf.scenario(["Commander Chan", kf.exhausted("Groke"), "Umbra"], house="star-alliance")
    game.reap("Commander Chan", "Groke")
    assert pools(game) == (1, 0)
    assert not game.find("Umbra").exhausted
