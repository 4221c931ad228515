"""The Unfathomable cards of Draconian Measures: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, placed
from tests.support import moves


@pytest.mark.parametrize(("enemy", "left"), [("Troll", 1), (exhausted("Troll"), 3)])
def test_hemogrith_costs_two_unless_an_enemy_is_exhausted(enemy, left):
    game = kf.scenario(opponent=[enemy], hand=["Hemogrith"], opponent_aember=3)
    game.play("Hemogrith")
    assert game.players[1].aember == left


def test_kaipo_heals_its_neighbors_as_your_turn_ends():
    game = kf.scenario([placed(each, damage=3) for each in ("Kaipo", "Troll", "Groke")])
    game.end_turn()
    assert [each.damage for each in game.players[0].battleline] == [3, 0, 3]


@pytest.mark.parametrize(("malina", "allowed"), [(exhausted("Malina"), False), ("Malina", True)])
def test_an_exhausted_malina_bars_only_creatures_stronger_than_all_in_play(malina, allowed):
    game = kf.scenario(["Bumpsy"], [malina], hand=["Groke", "Troll"])
    assert ("play groke" in moves(game), "play troll" in moves(game)) == (True, allowed)


@pytest.mark.parametrize(("enemy", "answers", "still"), [("Troll", ["Groke"], 0), (exhausted("Troll"), [], 1)])
def test_priestess_leilani_readies_a_creature_if_she_exhausts_an_enemy(enemy, answers, still):
    game = kf.scenario(["Priestess Leilani", exhausted("Groke")], [enemy])
    game.reap("Priestess Leilani", *answers)
    assert [game.find(each).count("exhausted") for each in ("Troll", "Groke")] == [1, still]
