"""Every way to play one turn, as a graph in which lines that meet again go on as one."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from kf_widgets.bots.spots import any_spot_will_do
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Event, Move
from kf_widgets.engine.search import Node, Search
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.state import State
from kf_widgets.engine.visibility import seen_cards

# The kinds of event that goals and themes read.
NOTED = frozenset((
    "attached", "began_fight", "captured", "check", "damaged", "destroyed", "eluded", "forged", "gained", "healed",
    "lost", "played", "purged", "readied", "readied_all", "reaped", "recovered", "returned", "stole", "used",
    "turn_began",
))  # fmt: skip


class TooManyLines(Exception):
    pass


class NeedsLuck(Exception):
    """Chance, a hidden card or the opponent has a say in this move."""

    def __init__(self, move: Move) -> None:
        self.move = move


class Edge(NamedTuple):
    """One way to make a move: the questions on the way with the numbers of their answers, and where it leads."""

    start: Node
    move: Move
    asked: Sequence[tuple[Situation, int]]
    events: Sequence[Event]
    end: Node

    @property
    def before(self) -> State:
        return self.start.situation.state

    @property
    def after(self) -> State:
        return self.end.situation.state

    def choices(self) -> Iterator[tuple[Any, Sequence[Any]]]:
        """Each answer, with all that were on offer."""
        for situation, number in self.asked:
            assert situation.question
            yield situation.question.answers[number], situation.question.answers


class TurnGraph:
    """It can be made only of a turn in which no move at all depends on luck, so no solution does.

    A `rough` one leaves out what seldom matters: discarding with no "Scrap:", the other flank, and ending a turn that
    leaves no effect.
    """

    def __init__(self, start: Moment, most_situations: int, rough: bool = False) -> None:
        self.start = start
        self.root = Node(start.bare(NOTED), None, 0, ())
        self.edges: dict[Node, list[Edge]] = {self.root: []}
        self._rough, self._search = rough, Search(start)
        self._hidden = (start.state.place.keys() - seen_cards(start.state, 0)) | _token_backs(start.state, (1,))
        frontier = [self.root]
        for node in frontier:
            for move in self._moves(node.situation):
                for ending in self._search.endings(node, move, self._worth_trying):
                    edge = self._edge(node, move, ending)
                    self.edges[node].append(edge)
                    if edge.end not in self.edges:
                        self.edges[edge.end] = []
                        frontier += [edge.end] if edge.after.active == 0 else []
                    if len(frontier) > most_situations:
                        raise TooManyLines

    def _moves(self, situation: Situation) -> Sequence[Move]:
        if situation.state.winner is not None:
            return ()
        left_out = ("discard",) if situation.state.lasting else ("discard", "end")
        return [move for move in situation.legal if not (self._rough and move.kind in left_out) or is_scrap(move)]

    def _worth_trying(self, asked: Situation) -> Sequence[int]:
        assert asked.question
        return range(1 if self._rough and any_spot_will_do(asked) else asked.question.distinct)

    def _edge(self, start: Node, move: Move, ending: Node) -> Edge:
        asked: list[tuple[Situation, int]] = []
        node = ending
        while node.parent and node.parent is not start and isinstance(node.step, int):
            asked.insert(0, (node.parent.situation, node.step))
            node = node.parent
        reached = ending.situation
        if self._is_lucky(start.situation.state, [situation for situation, _ in asked], reached):
            raise NeedsLuck(move)
        return Edge(
            start, move, asked, reached.story, self._search.join(ending) if not reached.state.active else ending
        )

    def _is_lucky(self, before: State, asked: Sequence[Situation], reached: Situation) -> bool:
        after, hidden = reached.state, self._hidden
        for situation in asked:
            assert situation.question
            offered = (each for each in situation.question.answers if isinstance(each, Card))
            if situation.question.player != 0 or not hidden.isdisjoint(offered):
                return True
        if after.chance != before.chance or not hidden.isdisjoint(reached.revealed):
            return True
        (you, they), (you_after, they_after) = before.sides, after.sides
        # The cards that are drawn as the turn ends come too late to matter.
        yours = you_after.deck + you_after.hand if after.active else you_after.deck
        kept = ((you.deck, yours), (they.deck, they_after.deck), (they.hand, they_after.hand))
        # Any card makes the same token creature, for as long as it stays one.
        backs = _token_backs(after)
        if not hidden.isdisjoint(_token_backs(before) - backs):
            return True
        return any(old is not new and hidden.intersection(old).difference(new, backs) for old, new in kept)


def is_scrap(move: Move) -> bool:
    return move.kind == "discard" and move.card is not None and "scrap" in move.card.printed.own


def _token_backs(state: State, owners: Collection[int] = (0, 1)) -> set[Card]:
    return {back for token, back in state.backs.items() if token in state.in_play and token.owner in owners}
