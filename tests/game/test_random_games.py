import pytest

import kf_widgets as kf
from tests.support import census, check_invariants, check_random_game


def test_every_invariant_holds_at_every_decision_of_a_games_opening():
    check_random_game(seed=0, most_decisions=100)


@pytest.mark.parametrize("seed", range(1, 7))
def test_a_random_game_keeps_the_invariants_until_somebody_wins(seed):
    assert check_random_game(seed, thorough_every=20).winner is not None


def test_the_invariants_notice_a_lost_card():
    with pytest.raises(AssertionError, match="made or lost"):
        check_invariants(kf.scenario(deck=[]), census(kf.scenario(deck=["Groke"])))
