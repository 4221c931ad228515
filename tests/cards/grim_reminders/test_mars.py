"""Mars in Grim Reminders: rulings and rare branches."""

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pools


def test_brash_grabber_may_pick_a_creature_with_no_aember():
    game = kf.scenario(["Brash Grabber"], ["Groke", placed("Umbra", aember=1)])
    game.action("Brash Grabber", "Groke")
    assert (pools(game), game.find("Umbra").aember) == ((0, 0), 1)
