"""The Skyborn cards of Crucible Clash: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted
from tests.support import pile, pools, titles


@pytest.mark.rule("control.friendly-enemy")
def test_journey_onward_picks_only_a_skyborn_creature_of_your_own():
    game = kf.scenario(
        [exhausted("Sir Lorcas")], [exhausted("Ripper Jack")], hand=["Journey Onward"], opponent_aember=2
    )
    game.play("Journey Onward")
    assert (game.choice, pile(game, "discard", 1), pools(game)[1]) == (None, ["Ripper Jack"], 1)


def test_heart_of_steel_plays_a_skyborn_creature_from_the_discard_pile():
    game = kf.scenario(hand=["Heart of Steel"], discard=["Troll", "Ripper Jack"], opponent_aember=2)
    game.play("Heart of Steel")
    assert (titles(game.players[0].battleline), game.players[1].aember) == (["Ripper Jack"], 1)


def test_ripper_jack_goes_back_to_hand_after_a_fight():
    game = kf.scenario(["Ripper Jack"], ["Dust Pixie"])
    game.fight("Ripper Jack", "Dust Pixie")
    assert pile(game, "hand") == ["Ripper Jack"]


@pytest.mark.parametrize(("color", "keyword"), [("red", "skirmish"), ("yellow", "elusive"), ("blue", "taunt")])
def test_sir_lorcas_gains_a_keyword_for_each_key(color, keyword):
    game = kf.scenario(["Sir Lorcas"], key_colors=[color])
    assert list(dict(game.find("Sir Lorcas").keywords)) == [keyword]
