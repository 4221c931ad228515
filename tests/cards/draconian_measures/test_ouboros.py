"""The Ouboros cards of Draconian Measures: their rulings and their rare branches."""

import pytest

import kf_widgets as kf


@pytest.mark.rule("ability.for-each")
@pytest.mark.parametrize(("second", "exhausted"), [("Foozle", [True, True]), ("Groke", [True, False])])
def test_chlorodoze_vapor_may_pick_the_same_creature_for_each_one_destroyed(second, exhausted):
    game = kf.scenario(["Umbra", "Gub"], ["Groke", "Foozle"], hand=["Chlorodoze Vapor"])
    game.play("Chlorodoze Vapor", "Groke", second)
    assert [each.exhausted for each in game.players[1].battleline] == exhausted
