"""The Dis cards of Crucible Clash: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pile, pools


@pytest.mark.parametrize(("theirs", "zone"), [(1, "archives"), (2, "discard")])
def test_chaos_imp_is_archived_if_it_leaves_your_opponent_with_nothing(theirs, zone):
    game = kf.scenario(["Chaos Imp"], ["Groke"], opponent_aember=theirs)
    game.fight("Chaos Imp", "Groke")
    assert (pile(game, zone), pools(game)) == (["Chaos Imp"], (0, theirs - 1))


@pytest.mark.parametrize(("toads", "left"), [(10, 0), (9, 9)])
def test_doom_device_goes_off_at_thirteen_cards_counting_itself_and_upgrades(toads, left):
    game = kf.scenario(["Doom Device", placed("Groke", upgrades=["Stunner"])], ["Toad"] * toads)
    game.end_turn()
    assert (len(pile(game, "battleline", 1)), pile(game, "artifacts")) == (left, ["Doom Device"] if left else [])
