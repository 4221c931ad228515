"""Tables to test with."""

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot
from kf_widgets.matches.coach import Coaching
from kf_widgets.matches.match import Match
from kf_widgets.matches.saved import Notes, SavedMatches, Slot
from kf_widgets.widgets.play.board import MatchBoard

DECKS = kf.random_deck(1), kf.random_deck(2)


def table(opponent="beginner", **options):
    return kf.play(*DECKS, opponent, seed=2, **options)


def board_at(moment, opponent="beginner", coach=True):
    board = MatchBoard(Match(moment, Notes(opponent, ("A", "B"), 0, coach), Slot(SavedMatches()), Coaching()))
    if board.match.covered:
        board.press("ready")
    return board


def step(board):
    """Whatever comes next, with the beginner deciding for people."""
    game = board.game
    if board.match.covered:
        board.press("ready")
    elif getattr(board.match, "stop", None):
        board.press("step")
    elif board.delay is not None:
        board.tick()
    elif game.choice:
        game.choose(game.choice.all_options[0])
    else:
        game.do(BeginnerBot().decide(game.moment).choice)


def play_until(board, turn):
    while board.game.winner is None and board.game.moment.state.turn < turn:
        step(board)


def said(board):
    return " ".join(each["text"] for each in board.guide["paragraphs"])
