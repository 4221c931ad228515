"""The Sanctum cards of Mass Mutation: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pools


@pytest.mark.rule("ability.do-as-much")
@pytest.mark.parametrize(("damage", "gained"), [(0, 0), (2, 2)])
def test_mad_prophet_gizelhart_can_act_with_or_without_anyone_to_heal(damage, gained):
    line = [placed("Groke", damage=damage), "Mad Prophet Gizelhart", placed("Umbra-Knight", damage=1)]
    game = kf.scenario(line, [placed("Foozle", damage=damage)], house="sanctum")
    game.action("Mad Prophet Gizelhart")
    assert (pools(game), game.find("Umbra-Knight").damage) == ((gained, 0), 1)
