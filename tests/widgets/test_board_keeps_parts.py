"""A board keeps what a move hasn't changed, and must still say what a new board would."""

import random

import pytest

import kf_widgets as kf
from kf_widgets.widgets import Board
from kf_widgets.widgets.board import scene


def drawn(board):
    return {name: part for name, part in board.describe().items() if name != "status"}


@pytest.mark.parametrize("seed", range(2))
def test_a_board_that_followed_a_game_draws_what_a_new_one_does(seed, monkeypatch):
    monkeypatch.setattr(scene, "LOG_LINES", 8)
    dice = random.Random(seed)
    game = kf.Game(kf.random_deck(seed), kf.random_deck(seed + 10), seed=seed)
    board = Board(game, viewer=None)
    for _ in range(100):
        roll = dice.random()
        if roll < 0.25 and game.can_undo:
            game.undo()
        elif roll < 0.3:
            kf.set_language(dice.choice(["en", "pl"]))
        elif roll < 0.35:
            board.reveal = not board.reveal
        elif roll < 0.45 and game.frames():
            board.frame = dice.randrange(len(game.frames()))
        elif game.choice:
            game.choose(dice.choice(game.choice.options))
        else:
            game.do(dice.choice(game.legal_moves()))
        fresh = Board(game, viewer=None, reveal=board.reveal, frame=board.frame)
        assert drawn(board) == drawn(fresh)
        fresh.close()
    board.close()


def test_made_up_creatures_with_the_same_numbers_keep_their_own_titles():
    board = Board(kf.scenario([kf.made_up(3, title="Ant")]))
    board.game = kf.scenario([kf.made_up(3, title="Bee")])
    titles = [part["title"] for name, part in board.describe().items() if name.startswith("face/")]
    assert titles == ["Bee"]
