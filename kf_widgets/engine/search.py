"""The one search, for bots, puzzles and outcomes.

It moves through situations, which keep no history and no events but the few kinds that it is told to note. Lines that
meet again are followed only once, and a line of answers is followed in one run of its move.
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from kf_widgets.engine.actions import Action
from kf_widgets.engine.records import Event
from kf_widgets.engine.situation import GoOn, Situation
from kf_widgets.engine.state import in_any_order

S = TypeVar("S", bound=Situation)

# An action, or the number of an answer.
SearchStep = Action | int


class Node:
    """A situation, and the first line that was found to it. `notes` are the noted events of that line's whole moves."""

    __slots__ = ("notes", "parent", "situation", "step")

    def __init__(self, situation: Situation, parent: Node | None, step: SearchStep, notes: tuple[Event, ...]) -> None:
        self.situation, self.parent, self.step, self.notes = situation, parent, step, notes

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


# Given a node with an open question: the number of the answer with which to go on, or None to stop there.
Onward = Callable[[Node], int | None]
# Given an open question: the numbers of the answers that can lead to different results.
WorthTrying = Callable[[Situation], Sequence[int]]


def _every_answer(asked: Situation) -> Sequence[int]:
    assert asked.question
    return range(asked.question.distinct)


class Search:
    """Two lines meet where the game would go on alike, and the same events of the `noting` kinds have happened."""

    def __init__(self, start: Situation, noting: Collection[str] = (), notes: Iterable[Event] = ()) -> None:
        self.root = Node(start.bare(noting), None, 0, tuple(notes))
        self._noting = noting
        self._children: dict[tuple[Node, SearchStep], Node] = {}
        # A key is costly, so a node gets none while it is the only one with its outline.
        self._alone: dict[int, Node | None] = {}
        self._met: dict[Hashable, Node] = {}

    def child(self, node: Node, step: SearchStep, onward: Onward = lambda _: None) -> Node:
        """Where the step leads. If another line has got there first, that is the other line's node.

        A step that is taken for the first time goes on with the answers that `onward` gives, ready for when they are
        asked for.
        """
        known = self._children.get((node, step))
        if known is None:
            self._grow(node, step, onward)
        return known or self._children[node, step]

    def _grow(self, node: Node, step: SearchStep, onward: Onward) -> None:
        def keep(new: Node) -> bool:
            assert new.parent
            known = self._children[new.parent, new.step] = self.join(new)
            return known is new

        end = self.follow(node, step, lambda asked: onward(asked) if keep(asked) else None)
        if end.situation.question is None:
            keep(end)

    def endings(
        self, node: Node, step: SearchStep | None = None, worth_trying: WorthTrying = _every_answer
    ) -> Iterator[Node]:
        """Every way of finishing the step, or the open question, each made only when it is wanted. They may be alike.

        Lines that meet in the middle go on as one, unless chance has had a say, whose odds would be lost.
        """
        waiting: list[tuple[Node, SearchStep]] = []

        def branch(asked: Node, answers: Sequence[int]) -> None:
            waiting.extend([(asked, number) for number in reversed(answers)])

        def first_answer(asked: Node) -> int | None:
            if self.join(asked) is not asked and not _by_chance(asked):
                return None
            answers = worth_trying(asked.situation)
            branch(asked, answers[1:])
            return answers[0]

        if step is not None:
            waiting.append((node, step))
        elif node.situation.question:
            branch(node, worth_trying(node.situation))
        else:
            yield node
        while waiting:
            end = self.follow(*waiting.pop(), first_answer)
            if end.situation.question is None:
                yield end

    def breadth_first(
        self, goes_on: Callable[[Node], bool], then: Callable[[Node], Node] = lambda node: node
    ) -> Iterator[Node]:
        """Each different situation that whole moves lead to, the nearest first. `then` may carry each one further."""
        frontier = [self.root]
        for node in frontier:
            moves = [None] if node.situation.question else node.situation.legal if goes_on(node) else []
            for move in moves:
                for ending in map(then, self.endings(node, move)):
                    if self.join(ending) is ending:
                        frontier.append(ending)
                        yield ending

    def join(self, node: Node) -> Node:
        """The node that is already known for this situation, or else this one."""
        if not node.situation.has_key:
            return node
        outline = node.situation.state.outline()
        alone = self._alone.setdefault(outline, node)
        if alone is node:
            return node
        if alone:
            self._met[self._key(alone)], self._alone[outline] = alone, None
        return self._met.setdefault(self._key(node), node)

    def _key(self, node: Node) -> Hashable:
        situation = node.situation
        if not self._noting:
            return situation.key()
        noted = (*node.notes, *(situation.story if situation.question else ()))
        return situation.key(), in_any_order(
            tuple((each.kind, each.player, *each.cards, each.amount) for each in noted)
        )

    def follow(self, node: Node, first_step: SearchStep, onward: Onward) -> Node:
        """The end of the move, or the node at which `onward` stopped."""
        step: SearchStep | None = first_step

        def go_on(asked: Situation) -> int | None:
            nonlocal node, step
            assert step is not None
            node = Node(asked, node, step, node.notes)
            step = answer = onward(node)
            return answer

        while step is not None:
            reached = node.situation.made(step, go_on)
            if step is not None and reached.question is None:
                return Node(reached, node, step, (*node.notes, *reached.story) if reached.story else node.notes)
            if step is not None:
                go_on(reached)
        return node


def _by_chance(node: Node) -> bool:
    return any(each.situation.question and each.situation.question.purpose == "chance" for each in node.path())


def endings(start: Situation, step: SearchStep | None = None) -> Iterator[Situation]:
    """Every way of finishing the step, or the move that is under way."""
    search = Search(start)
    return (node.situation for node in search.endings(search.root, step))


def one_way(start: Situation, step: SearchStep, answer: GoOn) -> list[Situation]:
    """The situations that the step leads through, up to the end of its move or a question that `answer` leaves open."""
    search = Search(start)
    return [
        node.situation for node in search.follow(search.root, step, lambda asked: answer(asked.situation)).path()[1:]
    ]


@contextmanager
def searching() -> Iterator[None]:
    """Rest Python's collector of cycles meanwhile. A search makes none, but so many objects that it would run often."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
