"""The Logos cards of Æmber Skies: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted
from tests.support import pass_turn, pile, pools


@pytest.mark.rule("ability.if-you-do")
@pytest.mark.parametrize(("artifact", "drawn"), [("Library of Babble", 2), (exhausted("Library of Babble"), 0)])
def test_skippy_draws_only_if_the_artifact_could_be_used(artifact, drawn):
    game = kf.scenario(opponent=[artifact], hand=["Skippy the Glorious"], deck=["Punch"] * 3)
    game.discard("Skippy the Glorious")
    assert len(pile(game, "hand")) == drawn


@pytest.mark.rule("ability.for-each")
@pytest.mark.parametrize(("second", "stuns"), [("Troll", [1, 0]), ("Groke", [1, 1])])
def test_weigh_the_anchor_may_pick_one_creature_twice(second, stuns):
    game = kf.scenario(opponent=["Troll", "Groke"], hand=["Weigh the Anchor"])
    game.play("Weigh the Anchor", "Troll", second)
    assert [each.count("stunned") for each in game.players[1].battleline] == stuns


def test_arcenomometer_taxes_each_card_that_your_opponent_plays_next_turn():
    game = kf.scenario(["Arcenomometer"], opponent_hand=["Groke", "Foozle"], opponent_aember=3)
    game.action("Arcenomometer")
    pass_turn(game, "brobnar")
    game.play("Groke")
    game.play("Foozle", flank="left")
    assert pools(game) == (0, 1)


@pytest.mark.parametrize(("aember", "keys"), [(9, 1), (7, 0)])
def test_empyrean_charge_counts_both_archives_and_discards_them_either_way(aember, keys):
    game = kf.scenario(hand=["Empyrean Charge"], aember=aember, archives=["Groke"], opponent_archives=["Zorg", "Toad"])
    game.play("Empyrean Charge")
    assert (game.players[0].keys, pile(game, "archives"), pile(game, "archives", 1)) == (keys, [], [])


def test_captain_nemo_destroys_an_artifact_and_a_creature():
    game = kf.scenario(["Captain Nemo"], ["Dust Pixie", "Troll", "Skeleton Key"])
    game.fight("Captain Nemo", "Dust Pixie", "Troll")
    assert sorted(pile(game, "discard", 1)) == ["Dust Pixie", "Skeleton Key", "Troll"]
