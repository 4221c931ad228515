"""Setting up and reading games with cards of the later sets."""

import warnings

import kf_widgets as kf
from tests.support import titles

PROPHECIES = ["overreach", "bad-omen", "the-early-bird", "the-second-mouse"]


def table(*in_play, tide=None, token=None, opponent_token=None, prophecies=(), **words):
    """A scenario, with the reference cards that some decks come with."""
    position = kf.scenario(*in_play, **words).position()
    you, opponent = position["players"]
    you |= {"token": token, "prophecies": list(prophecies)}
    opponent["token"] = opponent_token
    return kf.Game.from_position(position | {"tide": tide})


def lines(game):
    return [titles(player.battleline) for player in game.players]


def warded(card, **tokens):
    return kf.placed(card, warded=True, **tokens)


def enhanced(card, *icons):
    return {"card": card, "enhancements": list(icons)}


def restored(game):
    """Tests go on in a copy, to show that every stored form keeps what is on the table."""
    with warnings.catch_warnings(action="error"):
        copies = [kf.Game.from_position(game.position()), kf.load(game.code()), eval(game.as_scenario(), {"kf": kf})]
        copies.append(saved := kf.load(game.code(history=True)))
    for copy in copies:
        assert copy.position() == game.position()
    assert len(saved.moment.lineage()) == len(game.moment.lineage())
    return copies[0]


def fated(card, mine=(), theirs=(), *answers, **words):
    """Your Troll reaps, and so fulfills the opponent's prophecy."""
    prophecies = [kf.placed("Overreach", under=card), "Bad Omen"]
    game = kf.scenario(["Troll", *mine], theirs, opponent_prophecies=prophecies, house="brobnar", **words)
    game.reap("Troll", *answers)
    return game
