import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import pile


@pytest.mark.parametrize(("graves", "captured"), [(8, 0), (9, 1)])
def test_stratowise_counts_its_own_discard_toward_the_haunting(graves, captured):
    game = kf.scenario(["Stratowise"], hand=["Punch"], house="geistoid", discard=["Anger"] * graves, opponent_aember=2)
    game.reap("Stratowise")
    assert game.find("Stratowise").aember == captured


def test_summoned_counsel_brings_back_a_purged_card_of_your_own():
    game = kf.scenario(["Summoned Counsel"], deck=[], purged=["Troll"], opponent_purged=["Umbra"])
    game.reap("Summoned Counsel")
    assert (pile(game, "deck"), pile(game, "purged", 1)) == (["Troll"], ["Umbra"])


def test_shell_of_a_ghost_finds_no_creature_in_an_animated_artifact_that_it_has_destroyed():
    game = kf.scenario(["Troll", "Gub"], ["Cannon"], hand=["Animating Force", "Memette", "Shell of a Ghost"])
    game.play("Animating Force", "left")
    game.play("Memette", "left")
    game.play("Shell of a Ghost", "left")
    assert (lines(game)[0], pile(game, "discard", 1)) == (["Troll", "Memette", "Gub"], ["Cannon"])
