"""Sanctum in Dark Tidings: rulings and rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted
from tests.support import pass_turn, pools


def test_avenging_aura_gives_assault_for_each_enemy_key():
    game = kf.scenario(["sir-bevor"], ["Troll"], hand=["Avenging Aura"], opponent_keys=2)
    game.play("Avenging Aura")
    game.fight("sir-bevor", "Troll")
    assert game.find("Troll").damage == 2 + 1


def test_badgemagus_sends_both_neighbors_to_fight():
    line = [exhausted("Troll"), "Badgemagus", exhausted("Groke")]
    game = kf.scenario(line, ["Umbra", kf.made_up(power=1, armor=20)], house="sanctum")
    game.fight("Badgemagus", "Umbra", "Troll")
    assert [each.damage for each in game.players[0].battleline] == [1, 2, 1]


def test_grey_augur_pays_for_a_neighbors_fight():
    game = kf.scenario(["sir-bevor", "grey-augur"], ["Umbra"])
    game.fight("sir-bevor", "Umbra")
    assert pools(game) == (1, 0)


def test_grey_augurs_evil_twin_pays_and_exalts_a_neighbor_that_reaps():
    game = kf.scenario(["Holdfast", "grey-augur-evil-twin"])
    game.reap("Holdfast")
    assert (pools(game), game.find("Holdfast").aember) == ((2, 0), 1)


def test_orphiel_fights_unharmed_and_gains_two_at_high_tide():
    game = kf.scenario(["orphiel-seas-chosen"], ["Troll"], tide="high")
    game.fight("orphiel-seas-chosen", "Troll")
    assert (pools(game), game.find("orphiel-seas-chosen").damage) == ((2, 0), 0)


def test_orphion_captures_two_after_reaping_at_low_tide():
    game = kf.scenario(["orphion-lands-chosen"], tide="low", opponent_aember=3)
    game.reap("orphion-lands-chosen")
    assert (pools(game), game.find("orphion-lands-chosen").aember) == ((1, 1), 2)


def test_redhand_registry_costs_a_thief_their_next_forge_step_only():
    game = kf.scenario([], ["Redhand Registry"], hand=["Urchin"], aember=5, opponent_aember=1)
    game.play("Urchin")
    pass_turn(game)
    pass_turn(game)
    assert (game.players[0].keys, pools(game)) == (0, (6, 0))
    pass_turn(game)
    pass_turn(game)
    assert game.players[0].keys == 1


@pytest.mark.parametrize(("chosen", "gained"), [("Krump", 2), ("Groke", 1), ("Troll", 0), ("Bumpsy", 0)])
def test_harmonic_ritual_pays_for_each_step_to_the_left_within_a_house(chosen, gained):
    game = kf.scenario(["Bumpsy", "Umbra", "Troll", "Groke", "Krump"], hand=["Harmonic Ritual"])
    game.play("Harmonic Ritual", chosen)
    assert pools(game)[0] == kf.card("Harmonic Ritual").aember + gained
