"""The Saurian cards of Dark Tidings: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pile


@pytest.mark.rule("ability.do-as-much")
def test_swallow_whole_purges_a_lone_creature():
    game = kf.scenario(["Troll"], hand=["Swallow Whole"], tide="high")
    game.play("Swallow Whole")
    assert pile(game, "purged") == ["Troll"]


def test_swallow_whole_feeds_the_weaker_creature_to_the_stronger():
    game = kf.scenario(["Troll"], [placed("Urchin", power_counters=2)], hand=["Swallow Whole"], tide="high")
    game.play("Swallow Whole")
    assert (pile(game, "purged", 1), game.find("Troll").power) == (["Urchin"], 11)
