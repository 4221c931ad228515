import pytest

import kf_widgets as kf
from tests.support import pools


@pytest.mark.parametrize(("giver", "gained"), [("Groke", 1), ("Umbra", 0)])
def test_aembrosia_outpost_may_pick_a_creature_with_no_aember(giver, gained):
    game = kf.scenario(["aembrosia-outpost", "Troll", kf.placed("Groke", aember=2), "Umbra"], house="saurian")
    game.action("aembrosia-outpost", "Troll", giver)
    assert pools(game) == (gained, 0)
