import pytest

import kf_widgets as kf


@pytest.mark.parametrize(("graves", "captured"), [(8, 0), (9, 1)])
def test_stratowise_counts_its_own_discard_toward_the_haunting(graves, captured):
    game = kf.scenario(["Stratowise"], hand=["Punch"], house="geistoid", discard=["Anger"] * graves, opponent_aember=2)
    game.reap("Stratowise")
    assert game.find("Stratowise").aember == captured
