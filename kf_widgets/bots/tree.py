"""The ways in which one turn could go, on one guess at the hidden cards. It grows only where it is looked at."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from kf_widgets.bots.base import answer_numbers, shortest_answer
from kf_widgets.bots.judging import Judge
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move, Spot

# The engine steps spent on the ways of finishing one move: as a rule, and once the search is far over its budget.
STEPS_FOR_A_MOVE, STEPS_IN_A_HURRY = 40, 8
# A long move counts for more, and so does one in which the engine had to try out the orders of abilities.
EVENTS_PER_STEP, STEPS_PER_VERDICT = 12, 3


class Node:
    """A moment, and the `choice` (a move or the number of an answer) that led to it."""

    __slots__ = ("children", "choice", "endings", "moment", "parent", "value")

    def __init__(self, moment: Moment, parent: Node | None = None, choice: Move | int = 0) -> None:
        self.moment, self.parent, self.choice = moment, parent, choice
        self.children: dict[Move | int, Node] = {}
        self.endings: list[Node] | None = None
        self.value: int | None = None

    def path(self) -> list[Node]:
        """From the root to this node."""
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]


class Intent(NamedTuple):
    """A move and its answers, in a form that can be tried on another table. No move: one already under way."""

    move: Move | None
    answers: tuple[Any, ...] = ()


class Step(NamedTuple):
    start: Node
    intent: Intent
    end: Node


def meaning(answer: Any, moment: Moment) -> Any:
    """The right flank is the same answer however long the battleline is."""
    if isinstance(answer, Spot) and answer.slot == len(moment.state.sides[answer.side].battleline):
        return Spot(answer.side, -1)
    return answer


def steps_to(end: Node) -> list[Step]:
    start, *nodes = end.path()
    steps, move, answers = [], None, list[Any]()
    for node in nodes:
        assert node.parent
        asked = node.parent.moment
        if isinstance(node.choice, Move):
            move, answers = node.choice, []
        elif asked.question:
            answers.append(meaning(asked.question.answers[node.choice], asked))
        if node.moment.question is None:
            steps.append(Step(start, Intent(move, tuple(answers)), node))
            start = node
    return steps


class Tree:
    def __init__(self, guess: Moment, judge: Judge, hurry_after: int) -> None:
        self.root, self.judge, self.hurry_after = Node(guess), judge, hurry_after
        self.steps = 0

    def is_over(self, node: Node) -> bool:
        state = node.moment.state
        return state.winner is not None or state.turn != self.judge.turn

    def child(self, node: Node, choice: Move | int) -> Node:
        if choice not in node.children:
            moment = node.moment.after(choice) if isinstance(choice, Move) else node.moment.answered(choice)
            weighed = len(moment.verdicts) - (len(node.moment.verdicts) if node.moment.question else 0)
            self.steps += 1 + len(moment.story) // EVENTS_PER_STEP + STEPS_PER_VERDICT * weighed
            node.children[choice] = Node(moment, node, choice)
        return node.children[choice]

    def value(self, node: Node) -> int:
        if node.value is None:
            state, seat = node.moment.state, self.judge.seat
            kept = state.sides[seat].hand
            if state.turn != self.judge.turn:
                earlier = next(each for each in reversed(node.path()[:-1]) if not self._has_drawn(each))
                kept = tuple(card for card in kept if card in earlier.moment.state.sides[seat].hand)
            node.value = self.judge.value(state, kept)
        return node.value

    def _has_drawn(self, node: Node) -> bool:
        return node.parent is not None and (self.is_over(node) or node.moment.state.step == "draw")

    def plainly_finished(self, node: Node) -> Node:
        """The end of the move, by the shortest answers."""
        while node.moment.question:
            node = self.child(node, shortest_answer(node.moment))
        return node

    def endings(self, node: Node) -> list[Node]:
        """Ways of finishing a move, the best first: all if they are few, or else variations on the best so far."""
        if node.endings is None:
            allowance = STEPS_FOR_A_MOVE if self.steps < self.hurry_after else STEPS_IN_A_HURRY
            limit = self.steps + allowance
            found = [self.plainly_finished(node)]
            varied: set[Node] = set()
            while self.steps < limit and (asked := self._next_to_vary(node, found, varied)):
                varied.add(asked)
                for number in answer_numbers(asked.moment):
                    ending = self.plainly_finished(self.child(asked, number))
                    found += [] if ending in found else [ending]
                    if self.steps >= limit + allowance:
                        break
                found.sort(key=self.value, reverse=True)
            node.endings = found
        return node.endings

    def _next_to_vary(self, start: Node, found: Sequence[Node], varied: set[Node]) -> Node | None:
        for ending in found if start.moment.question else ():
            path = ending.path()
            for node in path[path.index(start) : -1]:
                if node not in varied and not self.is_over(node):
                    return node
        return None

    def attempt(self, node: Node, intent: Intent) -> Node | None:
        """The end of the move as intended, with the best answers where those aren't on offer. None if it's illegal."""
        if intent.move:
            if intent.move not in node.moment.legal:
                return None
            node = self.child(node, intent.move)
        for wanted in intent.answers:
            if not (question := node.moment.question):
                break
            offered = [meaning(answer, node.moment) for answer in question.answers]
            if wanted in offered:
                node = self.child(node, offered.index(wanted))
        return self.endings(node)[0]
