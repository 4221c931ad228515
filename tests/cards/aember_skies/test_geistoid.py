import pytest

import kf_widgets as kf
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
