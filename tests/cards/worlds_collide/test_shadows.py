"""Shadows in Worlds Collide: rulings and rare branches."""

import pytest

import kf_widgets as kf
from tests.support import pile, pools


def test_breaker_hill_lets_a_neighbor_steal():
    game = kf.scenario(["Umbra", "Breaker Hill"], opponent_aember=2)
    game.action("Umbra")
    assert pools(game) == (1, 1)


def test_fidgit_plays_the_discarded_action_for_you():
    game = kf.scenario(["Fidgit"], opponent_deck=["Virtuous Works"], opponent_archives=["Groke"])
    game.reap("Fidgit", "their_deck")
    assert pools(game) == (4, 0)
    assert pile(game, "discard", 1) == ["Virtuous Works"]


@pytest.mark.parametrize(
    ("named", "keys", "aember", "zone"), [("brobnar", 1, 0, "artifacts"), ("dis", 0, 6, "discard")]
)
def test_keyforgery_stops_the_key_after_a_wrong_guess(named, keys, aember, zone):
    game = kf.scenario(["Keyforgery"], hand=["Groke"], opponent_aember=6)
    game.end_turn(named)
    assert (game.players[1].keys, pools(game)[1], game.find("Keyforgery").zone) == (keys, aember, zone)


@pytest.mark.parametrize("house", ["logos", "saurian", "star-alliance"])
@pytest.mark.parametrize("active", ["you", "opponent"])
def test_a_plant_pays_its_controller_whoever_chooses_its_house(house, active):
    houses = [house, "shadows", "dis"]
    game = kf.scenario([f"{house}-plant"], houses=houses, opponent_houses=houses, step="house", active=active)
    other = game.fork()
    game.choose_house(house)
    other.choose_house("dis")
    assert (pools(game), pools(other)) == ((1, 0), (0, 0))


@pytest.mark.parametrize(("left", "stolen"), [(5, 2), (6, 0)])
def test_manchego_steals_only_with_a_thin_deck(left, stolen):
    game = kf.scenario(hand=["Manchego"], deck=["Umbra"] * left, opponent_aember=3)
    game.play("Manchego")
    assert pools(game) == (stolen, 3 - stolen)


def test_no_safety_in_numbers_counts_a_house_across_both_battlelines():
    game = kf.scenario(["Troll", "Umbra"], ["Groke", "Bumpsy", "Urchin"], hand=["No Safety in Numbers"])
    game.play("No Safety in Numbers")
    assert [game.find(each).damage for each in ("Troll", "Groke", "Bumpsy", "Umbra", "Urchin")] == [3, 3, 3, 0, 0]


@pytest.mark.parametrize(("houses", "stolen"), [(0, 0), (2, 2), (4, 3)])
def test_trust_no_one_without_creatures_steals_for_up_to_three_enemy_houses(houses, stolen):
    game = kf.scenario([], ["Groke", "Umbra", "Knoxx", "Gub"][:houses], hand=["Trust No One"], opponent_aember=5)
    game.play("Trust No One")
    assert pools(game)[1] == 5 - stolen
