"""The Dis cards of Prophetic Visions: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import moves, pile


@pytest.mark.rule("ability.follow-text")
@pytest.mark.parametrize(("damage", "zone", "after"), [(0, "battleline", 1), (2, "discard", 0)])
def test_atrocity_picks_the_opponents_house_and_hurts_itself(damage, zone, after):
    game = kf.scenario([placed("Atrocity", damage=damage)], ["Troll", "Urchin"], opponent_deck=["Urchin", "Punch"])
    game.end_turn()
    assert (pile(game, "discard", 1), moves(game)) == (["Urchin"], {"house shadows"})
    assert (game.find("Atrocity").zone, game.find("Atrocity").damage) == (zone, after)
