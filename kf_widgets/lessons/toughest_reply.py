"""The opponent's turn in a lesson whose goal must be reached whatever they do."""

from __future__ import annotations

from itertools import filterfalse

from kf_widgets.engine.search import Node, Search
from kf_widgets.engine.stats import KEYS_TO_WIN
from kf_widgets.game.game import Game
from kf_widgets.scripts.facts.players import keys
from kf_widgets.scripts.moves import Tactic
from kf_widgets.scripts.statements import Fact
from kf_widgets.scripts.story import Story

WON = keys() >= KEYS_TO_WIN


def toughest_reply(aim: Fact = WON) -> Tactic:
    """Try every turn: take the first that denies the learner their `aim`, or else the one that comes closest.

    The aim is read from the table alone, once the turn has passed back.
    """

    def make(game: Game) -> None:
        def goes_on(node: Node) -> bool:
            return node.situation.state.winner is None and node.situation.state.active == game.active_player

        if game.winner is not None:
            return None
        losing = []
        for ending in filterfalse(goes_on, Search(game.moment).breadth_first(goes_on)):
            if not aim.holds(Story.in_short(game.moment, ending.situation.state, ())):
                return game.move_to(ending.played_from(game.moment))
            losing.append(ending)
        game.move_to(min(losing, key=_learners_lead).played_from(game.moment))

    return Tactic(make)


def _learners_lead(ending: Node) -> tuple[int, int]:
    learner, opponent = ending.situation.state.sides
    return learner.aember, -opponent.aember
