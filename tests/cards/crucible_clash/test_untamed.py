"""The Untamed cards of Crucible Clash: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import moves, pile


@pytest.mark.rule("ability.follow-text")
@pytest.mark.parametrize(("answers", "hand"), [(["Knoxx", "right"], ["Groke"]), (["skip"], ["Groke", "Knoxx"])])
def test_katha_lets_you_play_an_untamed_creature_now_or_not_at_all(answers, hand):
    game = kf.scenario(["Katha the Wise"], hand=["Groke", "Knoxx"])
    game.action("Katha the Wise", *answers)
    assert (pile(game, "hand"), "play knoxx" in moves(game)) == (hand, False)


def test_way_of_the_crow_gives_elusive():
    game = kf.scenario(["Troll"], [kf.placed("Groke", upgrades=["Way of the Crow"])])
    game.fight("Troll")
    assert lines(game) == [["Troll"], ["Groke"]]
