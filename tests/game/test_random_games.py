import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS
from tests import locks, soaking
from tests.soaking import Hang, cards_played, soak, time_limit
from tests.support import cards_of_sets, census, check_invariants, random_game, sets_of_a_game


@pytest.mark.parametrize("seed", range(0, 3 * len(ALL_SETS), 2))
def test_a_random_game_within_or_across_sets_keeps_the_invariants_until_somebody_wins(seed):
    assert not soak(seed, sets_of_a_game(seed)).is_locked


def test_every_invariant_holds_at_every_decision_of_a_games_opening():
    games = random_game(2, 25, sets_of_a_game(2))
    cards = census(next(games))
    for game in games:
        check_invariants(game, cards)


def test_every_card_can_be_dealt_to_a_random_deck():
    assert {card for code in ALL_SETS for group in cards_of_sets((code,)).values() for card in group} == set(kf.CARDS)


def test_the_invariants_notice_a_lost_card():
    with pytest.raises(AssertionError, match="made or lost"):
        check_invariants(kf.scenario(deck=[]), census(kf.scenario(deck=["Groke"])))


def test_a_move_with_too_many_questions_is_a_hang(monkeypatch):
    monkeypatch.setattr(soaking, "MOST_ANSWERS", 0)
    with pytest.raises(Hang, match="questions"):
        soak(0)


def test_so_is_a_game_that_could_end_and_has_not(monkeypatch):
    monkeypatch.setattr(soaking, "RANDOM_DECISIONS", 10)
    monkeypatch.setattr(soaking, "STRETCHES", 0)
    monkeypatch.setattr(locks, "MOST_POSITIONS", 20)
    with pytest.raises(Hang, match="does not end"):
        soak(0)


@pytest.mark.parametrize(
    ("yours", "theirs", "locked"),
    [
        ([], [], True),
        (["Groke"], [], False),
        (["Bronze Key Imp"], [], True),
        (["Bronze Key Imp", "Groke"], [], True),
        (["Bronze Key Imp"], ["Groke", "Troll"], False),
    ],
)
def test_a_game_is_locked_only_if_no_way_of_playing_on_wins_it(yours, theirs, locked):
    assert locks.is_locked(kf.scenario(yours, theirs, deck=[], opponent_deck=[]).moment) == locked


@pytest.mark.skipif(not hasattr(soaking.signal, "setitimer"), reason="there is no timer of processor time")
def test_so_is_work_past_the_time_limit():
    with pytest.raises(Hang, match="does not return"), time_limit(0.01):
        any(each < 0 for each in range(10**9))


def test_a_token_creature_counts_as_played_and_the_card_that_it_is_made_of_does_not():
    game = kf.scenario(hand=["Arm the Plebeians"], deck=["Troll"], token="Grunt")
    game.play("Arm the Plebeians")
    assert cards_played(game) == {"arm-the-plebeians", "grunt"}
