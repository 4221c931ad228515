"""The Logos cards of Æmber Skies: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted
from tests.support import pile


@pytest.mark.rule("ability.if-you-do")
@pytest.mark.parametrize(("artifact", "drawn"), [("Library of Babble", 2), (exhausted("Library of Babble"), 0)])
def test_skippy_draws_only_if_the_artifact_could_be_used(artifact, drawn):
    game = kf.scenario(opponent=[artifact], hand=["Skippy the Glorious"], deck=["Punch"] * 3)
    game.discard("Skippy the Glorious")
    assert len(pile(game, "hand")) == drawn


@pytest.mark.rule("ability.for-each")
@pytest.mark.parametrize(("second", "stuns"), [("Troll", [1, 0]), ("Groke", [1, 1])])
def test_weigh_the_anchor_may_pick_one_creature_twice(second, stuns):
    game = kf.scenario(opponent=["Troll", "Groke"], hand=["Weigh the Anchor"])
    game.play("Weigh the Anchor", "Troll", second)
    assert [each.count("stunned") for each in game.players[1].battleline] == stuns
