"""The Brobnar cards of Æmber Skies: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import pile, reloaded


@pytest.mark.rule("ability.follow-text")
def test_improvised_aviation_waits_for_a_creature_and_arms_only_that_one():
    hand = ["Improvised Aviation", "Gauntlet of Command", "Troll", "Groke"]
    game = kf.scenario(opponent=["Dust Pixie"], hand=hand)
    for each in hand[:3]:
        game.play(each)
    game.play("Groke", flank="left")
    assert [game.find(each).count("exhausted") for each in hand[1:]] == [1, 0, 1]
    game = reloaded(game)
    game.fight("Troll", "Dust Pixie")
    assert "Gauntlet of Command" in pile(game, "deck")
