"""The Skyborn cards of Tokens of Change: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pools, titles


@pytest.mark.parametrize(("color", "left"), [("yellow", 1), ("red", 2)])
def test_an_aerialist_captures_only_with_your_yellow_key(color, left):
    line = [{"card": "Punch", "token": True}]
    game = kf.scenario(line, token="Aerialist", house="skyborn", key_colors=[color], opponent_aember=2)
    game.reap("Aerialist")
    assert pools(game) == (1, left)


def test_captain_pella_makes_a_token_after_reaping():
    game = kf.scenario(["Captain Pella"], token="Corsair", deck=["Punch"])
    game.reap("Captain Pella", "right")
    assert titles(game.players[0].battleline) == ["Captain Pella", "Corsair"]


@pytest.mark.parametrize(("keys", "zone"), [(1, "archives"), (0, "discard")])
def test_fierce_competition_is_archived_only_with_equal_keys(keys, zone):
    game = kf.scenario(hand=["Fierce Competition"], token="Corsair", deck=["Punch"], keys=keys, opponent_keys=1)
    game.play("Fierce Competition")
    assert (titles(game.players[0].battleline), game.find("Fierce Competition").zone) == (["Corsair"], zone)


def test_watched_closely_has_the_reapers_opponent_make_a_token():
    line = [placed("Troll", upgrades=["Watched Closely"])]
    game = kf.scenario(line, opponent_token="Corsair", opponent_deck=["Punch"])
    game.reap("Troll")
    assert [titles(player.battleline) for player in game.players] == [["Troll"], ["Corsair"]]
