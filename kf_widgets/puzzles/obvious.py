"""The lines that anyone would try first. A puzzle must defeat them all."""

from __future__ import annotations

from functools import cache

from kf_widgets.bots import BeginnerBot
from kf_widgets.engine.history import Moment
from kf_widgets.engine.search import Node
from kf_widgets.puzzles.findings import against_the_grain, biggest_houses
from kf_widgets.puzzles.solutions import Solutions
from kf_widgets.puzzles.turn_graph import Edge
from kf_widgets.scripts.statements import Fact
from kf_widgets.scripts.story import Story

_FOR_AEMBER = ("house", "play", "reap", "end")
_AT_A_THREAT = ("house", "play", "reap", "fight", "action")


def beginner_solves(start: Moment, goal: Fact) -> bool:
    moment, bot = start, BeginnerBot()
    while moment.state.active == 0 and moment.state.winner is None:
        moment = bot.decide(moment).made_at(moment)
        if not moment.question and goal.holds(Story(start, moment)):
            return True
    return False


def plain_line_solves(solutions: Solutions, threat: str) -> bool:
    """A biggest house, cards from hand in any order and at any likely target, reaping, and attacking the threat."""

    def is_likely(edge: Edge) -> bool:
        if edge.move.kind == "house":
            return edge.move.house in biggest_houses(edge.before)
        if edge.move.kind == "fight":
            return any(getattr(answer, "id", None) == threat for answer, _ in edge.choices())
        return not any(number for _, number in edge.asked) or not any(against_the_grain(edge))

    @cache
    def solves(node: Node, kinds: tuple[str, ...]) -> bool:
        plain = (edge for edge in solutions.good[node] if edge.move.kind in kinds and is_likely(edge))
        return any(solutions.is_last(edge) or solves(edge.end, kinds[kinds.index(edge.move.kind) :]) for edge in plain)

    return solves(solutions.graph.root, _AT_A_THREAT if threat else _FOR_AEMBER)
