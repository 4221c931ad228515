"""The opponent's turn in a puzzle that must be won whatever happens."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Game
from kf_widgets.scripts.moves import Tactic


def whole_turns(start: Moment) -> Iterator[Moment]:
    """Every way in which the active player can play the rest of their turn, the shortest first."""
    seen: set[Hashable] = set()
    frontier = [start]
    for moment in frontier:
        if moment.state.winner is not None or moment.state.active != start.state.active:
            yield moment
        for move in moment.legal if moment.state.active == start.state.active else ():
            for ending in moment.after(move).endings():
                if (key := ending.state.fingerprint()) not in seen:
                    seen.add(key)
                    frontier.append(ending)


def toughest_reply() -> Tactic:
    """Try every turn: take the first that keeps the learner from winning, or else the one that comes closest."""

    def make(game: Game) -> None:
        losing = []
        for ending in whole_turns(game.moment):
            if ending.state.winner != 0:
                return game.move_to(ending)
            losing.append(ending)
        game.move_to(min(losing, key=lambda ending: ending.state.sides[0].aember))

    return Tactic(make)
