"""The opponent's turn in a puzzle that must be won whatever happens."""

from __future__ import annotations

from itertools import filterfalse

from kf_widgets.engine.search import Node, Search
from kf_widgets.game.game import Game
from kf_widgets.scripts.moves import Tactic


def toughest_reply() -> Tactic:
    """Try every turn: take the first that keeps the learner from winning, or else the one that comes closest."""

    def make(game: Game) -> None:
        def goes_on(node: Node) -> bool:
            return node.situation.state.winner is None and node.situation.state.active == game.active_player

        if game.winner is not None:
            return None
        losing = []
        for ending in filterfalse(goes_on, Search(game.moment).breadth_first(goes_on)):
            if ending.situation.state.winner != 0:
                return game.move_to(ending.played_from(game.moment))
            losing.append(ending)
        closest = min(losing, key=lambda ending: ending.situation.state.sides[0].aember)
        game.move_to(closest.played_from(game.moment))

    return Tactic(make)
