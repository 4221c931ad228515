"""The Shadows cards of Prophetic Visions: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pile


@pytest.mark.rule("ability.finishes")
def test_a_sleight_that_another_shuffles_away_loses_its_own_ability():
    game = kf.scenario(["Sleight"], ["Sleight", placed("Groke", warded=True)])
    game.fight(game.players[0].battleline[0], game.players[1].battleline[0])
    while game.choice:
        game.choose(game.choice.options[0])
    assert (pile(game, "battleline"), pile(game, "battleline", 1)) == ([], ["Groke"])
