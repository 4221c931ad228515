"""The Dis cards of Mass Mutation: their rulings and their rare branches."""

import pytest

import kf_widgets as kf


@pytest.mark.rule("ability.for-each")
@pytest.mark.parametrize(("second", "enraged"), [("Groke", 1), ("Foozle", 2)])
def test_wrath_may_pick_the_same_creature_for_each_sin(second, enraged):
    game = kf.scenario(["Wrath", "Pride"], ["Groke", "Foozle", "Toad"])
    game.fight("Wrath", "Toad")
    game.choose("Groke", second)
    assert sum("enraged" in each for each in game.position()["players"][1]["battleline"]) == enraged
