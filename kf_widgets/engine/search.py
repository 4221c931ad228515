"""The one search, for bots, puzzles and outcomes.

It moves through situations, which keep no history and no events but the few kinds that it is told to note. Lines that
meet again are followed only once.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from typing import TypeVar

from kf_widgets.engine.actions import Action
from kf_widgets.engine.records import Event
from kf_widgets.engine.situation import Situation

S = TypeVar("S", bound=Situation)

# An action, or the number of an answer.
SearchStep = Action | int


class Node:
    """A situation, and the first line that was found to it. `notes` are the noted events of that line's whole moves."""

    __slots__ = ("children", "notes", "parent", "situation", "step")

    def __init__(self, situation: Situation, parent: Node | None, step: SearchStep, notes: tuple[Event, ...]) -> None:
        self.situation, self.parent, self.step, self.notes = situation, parent, step, notes
        self.children: dict[SearchStep, Node] = {}

    def path(self) -> list[Node]:
        """From the root to this node."""
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    def played_from(self, start: S) -> S:
        """The line made again from the start of the search, as in a game that keeps its history."""
        for node in self.path()[1:]:
            start = start.made(node.step)
        return start


class Search:
    """Two lines meet where the game would go on alike, and the same events of the `noting` kinds have happened."""

    def __init__(self, start: Situation, noting: Collection[str] = (), notes: Iterable[Event] = ()) -> None:
        self.root = Node(start.bare(noting), None, 0, tuple(notes))
        self._noting = noting
        self._met: dict[Hashable, Node] = {}

    def child(self, node: Node, step: SearchStep) -> Node:
        """Where the step leads. If another line has got there first, that is the other line's node."""
        child = node.children.get(step)
        if child is None:
            child = node.children[step] = self.join(self._grown(node, step))
        return child

    def _grown(self, node: Node, step: SearchStep) -> Node:
        situation = node.situation.made(step)
        whole = situation.story and situation.question is None
        return Node(situation, node, step, (*node.notes, *situation.story) if whole else node.notes)

    def join(self, node: Node) -> Node:
        """The node that is already known for this situation, or else this one."""
        situation = node.situation
        key = situation.key()
        if key is None:
            return node
        if self._noting:
            noted = (*node.notes, *(situation.story if situation.question else ()))
            key = key, frozenset(Counter((e.kind, e.player, tuple(e.cards), e.amount) for e in noted).items())
        return self._met.setdefault(key, node)

    def endings(self, node: Node) -> Iterator[Node]:
        """Every way of answering the open questions, each made only when it is wanted. They may be alike.

        Orders of abilities that meet in the middle go on as one, unless chance has had a say, whose odds would be lost.
        """
        waiting = [(node, -1, False)]
        while waiting:
            node, answer, by_chance = waiting.pop()
            if answer >= 0:
                node = self._grown(node, answer)
                if node.situation.question and not by_chance and self.join(node) is not node:
                    continue
            question = node.situation.question
            if question is None:
                yield node
            else:
                by_chance |= question.purpose == "chance"
                waiting += [(node, number, by_chance) for number in reversed(range(question.distinct))]

    def breadth_first(
        self, goes_on: Callable[[Node], bool], then: Callable[[Node], Node] = lambda node: node
    ) -> Iterator[Node]:
        """Each different situation that whole moves lead to, the nearest first. `then` may carry each one further."""
        frontier = [self.root]
        for node in frontier:
            situation = node.situation
            if not (situation.question or goes_on(node)):
                continue
            for begun in [node] if situation.question else (self._grown(node, move) for move in situation.legal):
                for ending in map(then, self.endings(begun)):
                    if self.join(ending) is ending:
                        frontier.append(ending)
                        yield ending


def endings(start: Situation) -> Iterator[Situation]:
    """Every way of finishing the move that is under way."""
    if start.question is None:
        return iter((start,))
    search = Search(start)
    return (node.situation for node in search.endings(search.root))
