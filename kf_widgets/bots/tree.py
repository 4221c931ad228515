"""The ways in which one turn could go, on one guess at the hidden cards. It grows only where it is looked at."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import Any, NamedTuple

from kf_widgets.bots.base import answer_numbers, shortest_answer
from kf_widgets.bots.effort import likeliest_first, steps_between, weight
from kf_widgets.bots.judging import Judge
from kf_widgets.bots.spots import any_spot_will_do
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move, Spot
from kf_widgets.engine.search import Node, Onward, Search, SearchStep
from kf_widgets.engine.situation import Situation

# The engine steps spent on the ways of finishing one move: as a rule, and once the search is far over its budget.
STEPS_FOR_A_MOVE, STEPS_IN_A_HURRY = 40, 8
# An answer is poor if it is this far behind the best one, and not among the first few.
POOR, KEPT_PICKS = 20, 2


class Intent(NamedTuple):
    """A move and its answers, in a form that can be tried on another table. No move: one already under way."""

    move: Move | None
    answers: tuple[Any, ...] = ()


class WholeMove(NamedTuple):
    start: Node
    intent: Intent
    end: Node


def choice_of(node: Node) -> Move | int:
    """A bot makes no edits."""
    assert isinstance(node.step, Move | int)
    return node.step


def meaning(answer: Any, asked: Situation) -> Any:
    """The right flank is the same answer however long the battleline is."""
    if isinstance(answer, Spot) and answer.slot == len(asked.state.sides[answer.side].battleline):
        return Spot(answer.side, -1)
    return answer


def intent_of(moment: Moment) -> Intent:
    """The latest move of a game, with the answers that it has had."""
    assert isinstance(moment.action, Move)
    return Intent(moment.action, tuple(meaning(answer, asked) for asked, answer in moment.given_answers()))


def moves_to(end: Node) -> list[WholeMove]:
    start, *nodes = end.path()
    moves, move, answers = [], None, list[Any]()
    for node in nodes:
        assert node.parent
        asked, choice = node.parent.situation, choice_of(node)
        if isinstance(choice, Move):
            move, answers = choice, []
        elif asked.question:
            answers.append(meaning(asked.question.answers[choice], asked))
        if node.situation.question is None:
            moves.append(WholeMove(start, Intent(move, tuple(answers)), node))
            start = node
    return moves


def _pick(asked: Situation, number: int) -> Hashable:
    """The same for the same answer in the same move anywhere in the turn, until something happens to its card."""
    assert asked.question
    state, answer = asked.state, asked.question.answers[number]
    if type(answer) is not Card:
        return asked, number
    tokens = [holders.get(answer) for holders in (state.damage, state.aember, state.exhausted)]
    return asked.action, len(asked.answers), asked.question.source, answer, ("attacked", answer) in state.marks, *tokens


def _by_the_shortest_answer(asked: Node) -> int:
    return shortest_answer(asked.situation)


class Tree(Search):
    """The engine's search, with a value for each node and a count of the `steps` that it has cost.

    Past `hurry_after` it tries fewer answers. At `limit` it tries no more, and a line stops wherever it has got to.
    """

    def __init__(self, guess: Situation, judge: Judge, hurry_after: int, limit: int) -> None:
        super().__init__(guess)
        self.judge, self.hurry_after, self.limit = judge, hurry_after, limit
        self.steps, self.weight = 0, weight(guess.before)
        self.unfinished: set[Node] = set()  # where a line ends its turn only because it had to stop
        self.fully_answered: set[Node] = set()  # questions of which every answer has been tried
        self._poor_picks: set[Hashable] = set()
        self._values: dict[Node, int] = {}
        self._best_endings: dict[Node, list[Node]] = {}

    def is_over(self, node: Node) -> bool:
        state = node.situation.state
        return state.winner is not None or state.turn != self.judge.turn

    @property
    def is_spent(self) -> bool:
        return self.steps >= self.limit

    def child(self, node: Node, step: SearchStep, onward: Onward = _by_the_shortest_answer) -> Node:
        return super().child(node, step, onward)

    def join(self, node: Node) -> Node:
        assert node.parent
        self.steps += steps_between(node.parent.situation, node.situation, self.weight)
        return super().join(node)

    def value(self, node: Node) -> int:
        value = self._values.get(node)
        if value is None:
            state, seat = node.situation.state, self.judge.seat
            kept = state.sides[seat].hand
            if state.turn != self.judge.turn:
                kept = tuple(filter(self._before_drawing(node).situation.state.sides[seat].hand.__contains__, kept))
            value = self._values[node] = self.judge.value(state, kept)
        return value

    def _before_drawing(self, node: Node) -> Node:
        while node.parent and (self.is_over(node) or node.situation.state.step == "draw"):
            node = node.parent
        return node

    def plainly_finished(self, node: Node) -> Node:
        """The end of the move, by the shortest answers."""
        return self._plain_way(node)[-1]

    def _plain_way(self, node: Node) -> list[Node]:
        way = [node]
        while way[-1].situation.question:
            way.append(self.child(way[-1], shortest_answer(way[-1].situation)))
        return way

    def best_endings(self, node: Node) -> list[Node]:
        """Ways of finishing a move, the best first: all if they are few, or else variations on the best so far."""
        if node.situation.question is None:
            return [node]
        if node not in self._best_endings:
            allowance = STEPS_FOR_A_MOVE if self.steps < self.hurry_after else STEPS_IN_A_HURRY
            limit = min(self.steps + allowance, self.limit)
            ways, varied = [self._plain_way(node)], set[Node]()
            while self.steps < limit and (asked := self._next_to_vary(ways, varied)):
                varied.add(asked)
                ways += self._ways_from(asked, limit + allowance)
                ways.sort(key=lambda way: self.value(way[-1]), reverse=True)
            self._best_endings[node] = list(dict.fromkeys(way[-1] for way in ways))
        return self._best_endings[node]

    def _ways_from(self, asked: Node, limit: int) -> list[list[Node]]:
        """By each answer and then the shortest ones. An answer that did poorly elsewhere in the turn is left out."""
        numbers, ways = answer_numbers(asked.situation), {}
        for number in numbers if self.weight == 1 else likeliest_first(asked.situation, numbers):
            if (pick := _pick(asked.situation, number)) not in self._poor_picks:
                ways[pick] = [asked, *self._plain_way(self.child(asked, number))]
            if self.steps >= limit:
                break
        if len(ways) == len(numbers):
            self.fully_answered.add(asked)
        values = {pick: self.value(way[-1]) for pick, way in ways.items()}
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        self._poor_picks.update(pick for pick in ranked[KEPT_PICKS:] if values[pick] < values[ranked[0]] - POOR)
        return list(ways.values())

    def _next_to_vary(self, ways: list[list[Node]], varied: set[Node]) -> Node | None:
        asked = (node for way in ways for node in way[:-1] if node not in varied and not self.is_over(node))
        return next((node for node in asked if not any_spot_will_do(node.situation)), None)

    def attempt(self, node: Node, intent: Intent) -> Node | None:
        """The end of the move as intended, with the best answers where those aren't on offer. None if it's illegal."""
        wanted = list(intent.answers)

        def as_intended(asked: Node, wishes: list[Any]) -> int | None:
            question = asked.situation.question
            offered = [meaning(answer, asked.situation) for answer in question.answers] if question else []
            while wishes and offered:
                if (wish := wishes.pop(0)) in offered:
                    return offered.index(wish)
            return None

        step: SearchStep | None = intent.move or as_intended(node, wanted)
        if intent.move and intent.move not in node.situation.legal:
            return None
        while step is not None:
            node = self.child(
                node, step, partial(as_intended, wishes=wanted.copy()) if wanted else _by_the_shortest_answer
            )
            step = as_intended(node, wanted)
        return self.best_endings(node)[0]
