"""The Logos cards of Tokens of Change: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import pile, pools


@pytest.mark.parametrize(("answer", "after"), [("yes", (1, 0, ["Beta-Forge"])), ("no", (0, 15, []))])
def test_beta_forge_is_purged_only_for_a_key_that_the_archives_made_cheaper(answer, after):
    game = kf.scenario(["Beta-Forge"], aember=15, archives=["Groke"] * 3, token="Alpha-Gamma", deck=["Zorg"])
    game.action("Beta-Forge", answer)
    assert (game.players[0].keys, pools(game)[0], pile(game, "purged")) == after


@pytest.mark.parametrize(("token", "zone"), [("Chronicler", "archives"), ("Grunt", "discard")])
def test_hypothesize_counts_the_token_that_it_has_made(token, zone):
    game = kf.scenario(["Beta-Forge", "Dr. Westing"], hand=["Hypothesize"], token=token, deck=["Zorg"])
    game.play("Hypothesize", flank="left")
    assert pile(game, zone) == ["Hypothesize"]
