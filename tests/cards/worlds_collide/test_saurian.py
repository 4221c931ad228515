"""The Saurian cards of Worlds Collide: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pools


@pytest.mark.rule("ability.do-as-much")
@pytest.mark.parametrize(("picked", "gained"), [("Groke", 1), ("Foozle", 0)])
def test_library_of_polliasaurus_may_pick_a_creature_with_no_aember(picked, gained):
    game = kf.scenario(["Library of Polliasaurus", placed("Groke", aember=2), "Foozle"], house="saurian")
    game.action("Library of Polliasaurus", picked)
    assert pools(game) == (gained, 0)
