"""Bots playing a game to its end."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar

from kf_widgets.bots.base import LAST_TURN
from kf_widgets.bots.entrants import entrant
from kf_widgets.engine.situation import Situation
from kf_widgets.game.game import Game
from kf_widgets.game.positions.fields import Field
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

Played = TypeVar("Played", bound=Game | Situation)


def play_on(moment: Played, bots: Sequence[object], last_turn: int = LAST_TURN) -> Played:
    """Let a bot in each seat play until the game is won, or `last_turn` is over.

    Given a `Game`, it plays in that game and returns it. Given a game's `moment`, it returns the last moment.

    >>> import kf_widgets as kf
    >>> play_on(kf.scenario(you=["Groke"], aember=5, keys=2), ["beginner", "random"]).winner
    0
    """
    game: Any = moment
    if not isinstance(game, Game | Situation):
        raise KeyForgeError(say("own_bots.not_a_game", name=shortened(game)))
    if isinstance(bots, str) or not isinstance(bots, Sequence) or not 0 < len(bots) <= 2:
        raise KeyForgeError(say("own_bots.two_bots"))
    seats, last_turn = [entrant(bot).seated(0) for bot in bots], Field(last_turn, "last_turn").number(None)
    now: Any = game.moment if isinstance(game, Game) else game
    while now.state.winner is None and now.state.turn <= last_turn:
        if now.state.active >= len(seats):
            raise KeyForgeError(say("own_bots.two_bots"))
        now = seats[now.state.active].decide(now).made_at(now)
        if isinstance(game, Game):
            game.move_to(now)
    return moment if isinstance(game, Game) else now
