"""The lines of a turn that reach a goal, and what they all have in common."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache
from typing import TypeVar

from kf_widgets.engine.records import Move
from kf_widgets.engine.search import Node
from kf_widgets.puzzles.turn_graph import Edge, TurnGraph, is_scrap
from kf_widgets.scripts.statements import Fact
from kf_widgets.scripts.story import Story

T = TypeVar("T", bound=Hashable)


def reaching(goal: Fact, graph: TurnGraph) -> Callable[[Edge], bool]:
    """A line ends with the move that meets the goal, so that move's events are all that the goal needs."""
    return lambda edge: goal.holds(Story.in_short(graph.start, edge.after, edge.events))


class Solutions:
    """`good` has, for each situation on the way, the edges from which the goal can still be reached."""

    def __init__(self, graph: TurnGraph, reaches: Callable[[Edge], bool]) -> None:
        self.graph = graph
        self.good: dict[Node, list[Edge]] = {}
        self._last: set[int] = set()
        self._explore(graph.root, reaches)

    def _explore(self, node: Node, reaches: Callable[[Edge], bool]) -> bool:
        if node not in self.good:
            good = self.good[node] = []
            for edge in self.graph.edges[node]:
                if reaches(edge):
                    self._last.add(id(edge))
                if self.is_last(edge) or self._explore(edge.end, reaches):
                    good.append(edge)
        return bool(self.good[node])

    def __bool__(self) -> bool:
        return bool(self.good[self.graph.root])

    def is_last(self, edge: Edge) -> bool:
        return id(edge) in self._last

    def good_edges(self) -> Iterator[Edge]:
        return (edge for edges in self.good.values() for edge in edges)

    def shortest(self) -> list[Edge]:
        @cache
        def onward(node: Node) -> list[Edge]:
            return min(([edge, *(() if self.is_last(edge) else onward(edge.end))] for edge in self.good[node]), key=len)

        return onward(self.graph.root)

    def shared(self, marks: Callable[[Edge], Iterable[T]]) -> Callable[[Node], frozenset[T]]:
        """For a situation, the marks that every solving line from there has on one of its edges."""

        @cache
        def onward(node: Node) -> frozenset[T]:
            each = (
                frozenset(marks(edge)).union(() if self.is_last(edge) else onward(edge.end)) for edge in self.good[node]
            )
            return frozenset.intersection(*each)

        return onward

    def odds_at_random(self) -> float:
        """Of one who picks moves and answers blindly, discards only to scrap, and stops once the goal is in hand."""

        @cache
        def odds(node: Node) -> float:
            if not self.good[node]:
                return 0
            if any(edge.move.kind == "end" for edge in self.good[node]):
                return 1
            by_move: dict[Move, list[float]] = defaultdict(list)
            for edge in self.graph.edges[node]:
                if edge.move.kind not in ("discard", "end") or is_scrap(edge.move):
                    by_move[edge.move].append(1 if self.is_last(edge) else odds(edge.end))
            return sum(sum(each) / len(each) for each in by_move.values()) / max(1, len(by_move))

        return odds(self.graph.root)
