"""The Brobnar cards of Crucible Clash: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted


@pytest.mark.rule("ability.if-you-do")
@pytest.mark.parametrize(
    ("troll", "verb", "damage"),
    [
        ("Troll", "ready", 0),
        ("Troll", "exhaust", 2),
        (exhausted("Troll"), "ready", 2),
        (exhausted("Troll"), "exhaust", 0),
    ],
)
def test_uberking_tablets_hit_only_a_creature_whose_state_they_change(troll, verb, damage):
    game = kf.scenario(["uberking-tablets"], [troll])
    game.action("uberking-tablets", verb)
    assert game.find("Troll").damage == damage


def test_born_to_rock_counts_the_brobnar_neighbors_of_each_friendly_brobnar_creature():
    game = kf.scenario(["Troll", "Groke", "Krump", "Umbra", "Born to Rock"], ["Bumpsy", "Brammo"])
    powers = [game.find(card).power for card in ("Troll", "Groke", "Krump", "Umbra", "Bumpsy")]
    assert powers == [8 + 1, 5 + 2, 6 + 1, 2, 5]
