"""The Sanctum cards of Winds of Exchange: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import moves, pile, pools, refused


def test_a_cleric_captures_as_it_is_made():
    game = kf.scenario(hand=["Grey Abbess"], deck=["Groke"], token="Cleric", opponent_aember=2)
    game.play("Grey Abbess", "right")
    assert (game.find("Cleric").aember, pools(game)) == (1, (0, 1))


def test_friendship_shares_damage_out_and_the_active_player_places_the_odd_one():
    game = kf.scenario(opponent=["Knoxx", placed("Groke", upgrades=["Friendship"]), "Foozle"], hand=["Punch"])
    game.play("Punch", "Groke", "Foozle")
    assert [each.damage for each in game.players[1].battleline] == [1, 0, 2]


def test_friendship_does_nothing_for_a_creature_that_stands_alone():
    game = kf.scenario(opponent=[placed("Groke", upgrades=["Friendship"])], hand=["Punch"])
    game.play("Punch")
    assert game.find("Groke").damage == 3


def test_knightapult_throws_one_creature_anywhere_and_ready():
    game = kf.scenario(["Knightapult", "Groke", "Umbra"], hand=["Revered Monk", "Pandulf the Provoker"])
    game.action("Knightapult")
    game.play("Revered Monk", "yes")
    game.choose(game.choice.all_options[1])
    game.play("Pandulf the Provoker", "right")
    assert pile(game, "battleline") == ["Groke", "Revered Monk", "Umbra", "Pandulf the Provoker"]
    assert (game.find("Revered Monk").exhausted, game.find("Pandulf the Provoker").exhausted) == (False, True)


def test_ostentatious_mount_guards_its_riders_neighbors():
    game = kf.scenario(["Groke"], [placed("Foozle", upgrades=["Ostentatious Mount"]), "Umbra"])
    with refused(game, "keyword.taunt"):
        game.fight("Groke", "Umbra")


@pytest.mark.parametrize(("yours", "left"), [([], []), (["Groke"], ["Umbra"])])
def test_retribution_needs_a_longer_enemy_battleline(yours, left):
    game = kf.scenario(yours, ["Umbra"], hand=["Retribution"])
    game.play("Retribution")
    assert pile(game, "battleline", 1) == left


@pytest.mark.parametrize(
    ("sides", "exhausted"), [((["Sariel the Steadfast"], []), True), (([], ["Sariel the Steadfast"]), False)]
)
def test_sariel_keeps_creatures_ready_only_on_the_other_players_turn(sides, exhausted):
    game = kf.scenario(*sides, hand=["Humble"])
    game.play("Humble")
    assert game.find("Sariel the Steadfast").exhausted == exhausted


@pytest.mark.parametrize("cards_left", [1, 2])
def test_zephon_works_only_with_two_token_creatures(cards_left):
    game = kf.scenario(["Zephon the Opulent"], hand=["Zephon the Opulent"], deck=["Groke"] * cards_left, token="Squire")
    game.play("Zephon the Opulent", *["right"] * (cards_left + 1))
    assert ("reap zephon-the-opulent" in moves(game)) == (cards_left == 2)
    if cards_left == 2:
        game.reap(game.players[0].battleline[0])
        assert pools(game) == (3, 0)
