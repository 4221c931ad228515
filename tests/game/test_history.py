"""Undo, redo, forks and seeds."""

import copy
import json
import os
import subprocess
import sys

import pytest

import kf_widgets as kf
from tests.support import ROOT, plain_deck, pools, random_game, rejected, titles


def seen(game):
    return game.position(), game.log_for(0, last=8)


def played(seed, decisions=80):
    *_, game = random_game(seed, decisions)
    return game


def test_undo_goes_back_through_every_decision_and_redo_comes_forward_again():
    history = [(game, seen(game)) for game in random_game(seed=3, most_decisions=120)]
    game, states = history[0][0], [state for _, state in history]
    for state in reversed(states[:-1]):
        game.undo()
        assert seen(game) == state
    with rejected(game, "nothing to undo"):
        game.undo()
    for state in states[1:]:
        game.redo()
        assert seen(game) == state
    with rejected(game, "nothing to redo"):
        game.redo()


def test_answers_given_with_a_move_are_undone_and_redone_with_it():
    game = kf.scenario(["Groke"], ["Umbra", "Zorg"], hand=["Ganger Chieftain"])
    before = seen(game)
    game.play("Ganger Chieftain", "Groke", "Umbra", flank="left")
    after = seen(game)
    game.undo()
    assert (seen(game), game.can_undo) == (before, False)
    game.redo()
    assert (seen(game), game.can_redo) == (after, False)


def test_answers_given_one_by_one_are_undone_one_by_one():
    game = kf.scenario(["Groke"], ["Umbra", "Zorg"])
    game.fight("Groke")
    game.choose("Umbra")
    game.undo()
    assert game.choice.purpose == "attack"


def test_the_log_is_the_same_whether_answers_come_together_or_one_by_one():
    together = kf.scenario(["Groke"], ["Umbra", "Zorg"], hand=["Ganger Chieftain"])
    singly, mixed = together.fork(), together.fork()
    together.play("Ganger Chieftain", "left", "Groke", "Umbra")
    singly.play("Ganger Chieftain")
    for answer in ("left", "Groke", "Umbra"):
        singly.choose(answer)
    mixed.play("Ganger Chieftain", "left")
    mixed.choose("Groke", "Umbra")
    assert together.log == singly.log == mixed.log != ()


def test_a_new_decision_drops_what_was_undone_and_a_refused_one_keeps_it():
    game = kf.scenario(["Groke", "Foozle"])
    game.reap("Groke")
    game.undo()
    with rejected(game):
        game.fight("Groke")
    assert game.can_redo
    game.reap("Foozle")
    assert not game.can_redo


def test_a_win_can_be_undone():
    game = kf.scenario(opponent_keys=2, opponent_aember=6)
    game.end_turn()
    assert game.winner == 1
    game.undo()
    assert (game.winner, game.step) == (None, "main")


def test_undoing_does_not_roll_the_dice_again():
    game = kf.Game(plain_deck(), plain_deck(), first=0)
    game.choose("mulligan")
    hand = game.players[0].hand
    game.undo()
    game.choose("mulligan")
    assert game.players[0].hand == hand


@pytest.mark.parametrize("fork", [kf.Game.fork, copy.copy, copy.deepcopy])
def test_a_fork_in_mid_choice_goes_its_own_way_with_the_history_and_without_the_observers(fork):
    game = kf.scenario(["Groke"], ["Umbra", "Gub"], opponent_aember=1)
    game.fight("Groke")
    told = []
    game.players[1].observe(told.append)
    twin = fork(game)
    twin.choose("Gub")
    assert (told, pools(game), pools(twin)) == ([], (0, 1), (0, 0))
    game.choose("Umbra")
    assert [titles(each.players[1].discard) for each in (game, twin)] == [["Umbra"], ["Gub"]]
    twin.undo()
    twin.undo()
    assert not twin.find("Groke").exhausted


def test_the_same_seed_and_decisions_give_the_same_game():
    assert played(5).log == played(5).log
    assert played(5).position() == played(5).position()


def test_other_seeds_and_no_seed_deal_other_games():
    games = [kf.Game(plain_deck(), plain_deck(), seed) for seed in (0, 1, -1, None, None)]
    assert len({str(game.position()["players"]) for game in games}) == len(games)


def test_a_seed_gives_the_same_game_in_another_process():
    script = "from tests.support import *; *_, game = random_game(5, 150); print(json.dumps(game.position()))"
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, check=True)
    assert json.loads(result.stdout) == played(5, 150).position()
