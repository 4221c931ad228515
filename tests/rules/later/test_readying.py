"""Entrench, what keeps cards exhausted, and what waits for them to be readied."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines, restored
from tests.support import pools


def still_exhausted(game):
    return [card.title for card in (*game.players[0].battleline, *game.players[0].artifacts) if card.exhausted]


@pytest.mark.rule("keyword.entrench")
@pytest.mark.parametrize(("answer", "left"), [("yes", ["Paranormal Palisade"]), ("no", [])])
def test_entrench_asks_whether_the_creature_stays_exhausted(answer, left):
    game = kf.scenario([kf.exhausted("Paranormal Palisade"), kf.exhausted("Troll")])
    game.end_turn()
    game = kf.Game.from_position(game.position())
    game.choose(answer)
    assert still_exhausted(game) == left


def test_entrench_asks_nothing_about_a_ready_creature():
    game = kf.scenario(["Paranormal Palisade"])
    game.end_turn()
    assert (game.choice, still_exhausted(game)) == (None, [])


@pytest.mark.rule("ready.cannot")
def test_an_ability_readies_what_only_step_4_does_not():
    pressed = kf.placed("Troll", exhausted=True, upgrades=["Under Pressure"])
    game = kf.scenario([kf.exhausted("Frost Giant"), pressed], hand=["Anger", "Anger"])
    game.play("Anger", "Frost Giant")
    game.play("Anger", "Troll")
    assert still_exhausted(game) == ["Troll"]


def test_thermal_depletion_leaves_artifacts_alone():
    game = kf.scenario([kf.exhausted("Troll"), kf.exhausted("Cannon")], hand=["Thermal Depletion"])
    game.play("Thermal Depletion")
    game = restored(game)
    game.end_turn()
    assert still_exhausted(game) == ["Troll"]


@pytest.mark.rule("ready.one-at-a-time")
@pytest.mark.parametrize(("first", "damage"), [("Cosmicrux", 0), ("Troll", 1)])
def test_the_order_of_readying_is_asked_where_it_matters(first, damage):
    power = kf.card("Cosmicrux").power
    game = kf.scenario([kf.placed("Cosmicrux", exhausted=True, damage=power - 1), kf.exhausted("Troll")])
    game.end_turn()
    game.choose(next(option for option in game.choice.options if first in option.label))
    assert (lines(game)[0], game.find("Troll").damage, still_exhausted(game)) == (["Troll"], damage, [])


def test_the_chosen_one_takes_all_its_damage_at_once_and_no_creature_readies():
    mine = [kf.exhausted(each) for each in ("Troll", "Groke", "Cannon")]
    game = kf.scenario(mine, [kf.placed("The Chosen One", damage=8)])
    game.end_turn()
    assert (lines(game)[1], still_exhausted(game)) == ([], ["Troll", "Groke"])


def test_tranquil_reiner_gains_nothing_for_a_creature_that_cannot_ready():
    game = kf.scenario(["Tranquil Reiner", kf.placed("Troll", exhausted=True, upgrades=["Under Pressure"])])
    game.reap("Tranquil Reiner")
    assert pools(game) == (1, 0)


def test_sariel_keeps_the_other_player_from_exhausting_its_side():
    game = kf.scenario([], ["Sariel the Steadfast"], hand=["Nocturnal Maneuver"])
    game.play("Nocturnal Maneuver", "Sariel the Steadfast")
    assert not game.find("Sariel the Steadfast").exhausted
