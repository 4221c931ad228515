"""The Sanctum cards of More Mutation: their rulings and their rare branches."""

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pools


def test_sirs_colossus_clears_all_aember_off_one_of_your_creatures():
    game = kf.scenario(["Sirs Colossus", placed("Groke", aember=3)], ["Toad"])
    game.fight("Sirs Colossus", "Toad", "Groke")
    assert (game.find("Groke").aember, pools(game)) == (0, (0, 0))
