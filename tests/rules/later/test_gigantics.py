"""Gigantic creatures that abilities play, put into play or look for."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines, restored
from tests.support import moves, pile

BOTTOM = "Ultra Gravitron"


def top(**words):
    return kf.placed(BOTTOM, half="top", **words)


@pytest.mark.rule("gigantic.playing")
@pytest.mark.parametrize(("hand", "line"), [([BOTTOM, top()], [BOTTOM]), ([BOTTOM], []), ([top()], [])])
def test_only_both_halves_are_put_into_play(hand, line):
    game = kf.scenario(hand=["Æmberlution", *hand])
    game.play("Æmberlution")
    while game.choice:
        game.choose(game.choice.options[0])
    assert lines(game)[0] == line


@pytest.mark.rule("gigantic.playing")
def test_both_halves_under_a_card_are_played_as_one_creature():
    game = kf.scenario([kf.placed("Cauldron", under=[BOTTOM, top()])], deck=["Fogbank"])
    game.action("Cauldron")
    while game.choice:
        game.choose(game.choice.options[0])
    assert (lines(game)[0], pile(game, "discard")) == ([BOTTOM], ["Fogbank"])


def test_the_player_picks_between_top_halves_with_different_icons():
    game = kf.scenario(hand=[BOTTOM, top(), top(enhancements="power")])
    game.play(BOTTOM)
    game.choose(game.choice.options[1])
    assert restored(game).players[0].battleline[0].power == 11


@pytest.mark.rule("icon.house")
def test_a_house_icon_on_the_top_half_is_the_whole_creatures():
    game = kf.scenario(hand=[BOTTOM, top(enhancements="dis")], house="dis")
    assert "play ultra-gravitron" in moves(game)
    assert "reap ultra-gravitron" in moves(kf.scenario([kf.placed(BOTTOM, top_enhancements="dis")], house="dis"))


@pytest.mark.rule("gigantic.halves")
def test_a_destroyed_gigantic_is_two_cards_again():
    game = kf.scenario([], [BOTTOM], hand=["Gateway to Dis"])
    game.play("Gateway to Dis")
    assert sorted(game.position()["players"][1]["discard"]) == ["ultra-gravitron", "ultra-gravitron-top"]
