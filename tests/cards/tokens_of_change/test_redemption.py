"""The Redemption cards of Tokens of Change: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import pile


def test_vault_of_redemption_draws_before_the_rest_of_the_ability_that_destroyed_the_mutant():
    game = kf.scenario(["Neutron Shark", "Vault of Redemption"], ["Groke"], deck=["Umbra", "Zorg", "Gub"])
    game.reap("Neutron Shark", "Neutron Shark")
    assert (pile(game, "hand"), pile(game, "deck")) == (["Umbra"], ["Gub"])
    assert pile(game, "discard") == ["Zorg", "Neutron Shark"]


@pytest.mark.parametrize(("enemy", "enraged"), [("Neutron Shark", True), ("Groke", False)])
def test_paragon_arrives_enraged_only_with_a_mutant_in_play(enemy, enraged):
    game = kf.scenario([], [enemy], hand=["Steadfast Commitment"], token="Paragon")
    game.play("Steadfast Commitment")
    assert ("enraged" in dict(game.find("Paragon").tokens)) is enraged


@pytest.mark.parametrize(("flank", "zone"), [("left", "archives"), ("right", "discard")])
def test_swift_induction_is_archived_if_its_token_stands_next_to_a_mutant(flank, zone):
    game = kf.scenario(["Neutron Shark", "Groke"], hand=["Swift Induction"], token="Guardian")
    game.play("Swift Induction", flank)
    assert game.find("Swift Induction").zone == zone


@pytest.mark.parametrize(("friend", "tokens"), [("Mutant Cutpurse", 1), ("Dust Pixie", 0)])
def test_redeemer_amara_makes_a_token_for_a_fallen_friend_only_if_it_is_a_mutant(friend, tokens):
    game = kf.scenario(["Redeemer Amara", friend], hand=["Punch"], token="Grunt")
    game.play("Punch", friend, *["right"] * tokens)
    assert (lines(game)[0], game.choice) == (["Redeemer Amara"] + ["Grunt"] * tokens, None)
