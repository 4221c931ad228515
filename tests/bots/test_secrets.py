"""Bots decide from what their seat can see, and from nothing else."""

import random

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, RandomBot, play_on
from kf_widgets.bots.redealing import redealt
from kf_widgets.game.positions.writing import write_state
from tests.bots.games import look_alike, opening, sight


@pytest.mark.parametrize("seed", range(6))
def test_changing_hidden_cards_changes_no_decision_and_no_guess(seed):
    dice, compared = random.Random(seed), []
    for moment in play_on(opening(seed), [BeginnerBot(), RandomBot()], last_turn=12).lineage()[:-1]:
        if twin := look_alike(moment, dice):
            assert write_state(twin.state) != write_state(moment.state)
            for bot in (BeginnerBot, RandomBot):
                assert bot(seed).decide(twin) == bot(seed).decide(moment)
            guesses = [redealt(each, moment.state.active, seed) for each in (moment, twin)]
            if moment.question:
                guesses = [each.answered(0) for each in guesses]
            assert write_state(guesses[0].state) == write_state(guesses[1].state)
            compared.append(moment)
    assert sum(bool(each.question) for each in compared) >= 5
    assert len(compared) >= 40


@pytest.mark.parametrize("seed", range(3))
def test_a_redeal_keeps_every_card_and_all_that_is_seen(seed):
    for moment in play_on(opening(seed), [RandomBot(seed)] * 2, last_turn=30).lineage():
        for seat in (0, 1):
            guess = redealt(moment, seat, seed)
            assert guess.state.place.keys() == moment.state.place.keys()
            assert not hasattr(guess, "parent")
            searching = moment.question and any(card for card in sight(moment, seat).table().sides[seat].deck)
            assert searching or sight(guess, seat).table() == sight(moment, seat).table()
            for player, side in enumerate(guess.state.sides):
                for zone in ("hand", "deck", "archives"):
                    assert {guess.state.place[card] for card in side.pile(zone)} <= {(player, zone)}


def test_another_seed_makes_another_guess():
    moment = opening(0)
    assert len({redealt(moment, 0, seed).state.sides[1].hand for seed in range(5)}) == 5


def test_looking_ahead_at_a_mulligan_does_not_show_the_real_new_hand():
    moment = opening(0)
    seat, mulligan = moment.state.active, moment.question.answers.index("mulligan")
    real, imagined = (each.answered(mulligan).state.sides[seat].hand for each in (moment, redealt(moment, seat, 0)))
    assert len(imagined) == len(real)
    assert set(imagined) != set(real)


def test_searching_the_deck_does_not_give_its_order_away():
    deck = ["Troll", "War Grumpus", "Urchin", "Groke", "Pound", "Umbra", "Knoxx"]
    guesses = []
    for order in (deck, deck[::-1]):
        game = kf.scenario(you=["Grumpus Tamer"], deck=order, houses=["brobnar", "shadows", "untamed"])
        game.reap("Grumpus Tamer")
        assert game.choice.options[0].card.zone == "deck"
        guesses.append([card.id for card in redealt(game.moment, 0, 0).state.sides[0].deck])
    assert guesses[0] == guesses[1]


def test_a_face_down_card_is_redealt_for_the_other_player_only():
    masterplan = kf.placed("Masterplan", under=["Swindle"])
    moment = kf.scenario(you=[masterplan], hand=["Umbra"]).moment

    def guesses(seat):
        return {card.id for seed in range(8) for [card] in redealt(moment, seat, seed).state.under.values()}

    assert guesses(0) == {"swindle"}
    assert len(guesses(1)) > 1
