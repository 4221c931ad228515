"""The Ekwidon cards of Winds of Exchange: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pile


@pytest.mark.rule("zone.order")
def test_pull_up_stakes_shuffles_though_a_ward_keeps_one_of_the_two():
    game = kf.scenario([placed("Groke", warded=True), "Umbra"], hand=["Pull Up Stakes"], deck=["Gub"])
    game.play("Pull Up Stakes")
    assert (pile(game, "battleline"), sorted(pile(game, "deck"))) == (["Groke"], ["Gub", "Umbra"])
    assert "shuffled" in [each.kind for each in game.log]
