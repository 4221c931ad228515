"""What a turn can do about keys: win, stop the opponent's, or gather enough for one."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Literal

from kf_widgets.bots.hints.foresight import Foresight, SureLine, has_a_key, has_enough, intents_of
from kf_widgets.bots.judging import WIN, Judge
from kf_widgets.bots.lines import END
from kf_widgets.bots.planning import Planner
from kf_widgets.bots.tree import Intent
from kf_widgets.engine import stats
from kf_widgets.engine.cards import Printed
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.search import Search, searching
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.state import State

KeyAim = Literal["win", "stop", "check"]

BUDGET = 600
# How many of the nearest tables a thorough search looks at as well.
NEAREST = 400
WORDS_OF_FORGING = frozenset(("forge", "forge_for_free"))


def achieves(line: SureLine, aim: KeyAim, start: State) -> bool:
    """A win does for the other aims too, and a key that is already forged does for "check"."""
    seat = start.active
    if line.is_blind:
        return False
    if aim == "stop" and line.their_keys <= start.sides[1 - seat].keys:
        return True
    return has_a_key(line.end, start) if aim == "check" else line.end.winner == seat


def urgency(line: SureLine, seat: int) -> tuple[bool, int, int]:
    """What comes before any other merit of a line: a win, the opponent's key, and then a key of one's own."""
    return line.end.winner == seat, -line.their_keys, line.end.sides[seat].keys + has_enough(line.end, seat)


def is_threatened(foresight: Foresight) -> bool:
    """Would the opponent forge if the player did nothing more?"""
    return foresight.sure([]).their_keys > foresight.root.state.sides[1 - foresight.seat].keys


def may_win(state: State) -> bool:
    """Is one key missing, and does a card at hand speak of forging?"""
    side = state.sides[state.active]
    cards = (*side.hand, *side.archives, *side.playing, *side.discard, *state.in_play)
    return side.keys + 1 >= stats.keys_to_win(state, state.active) and any(_forges(card.printed) for card in cards)


@searching()
def way_to(aim: KeyAim, foresight: Foresight, first: Intent | None = None, thorough: bool = False) -> SureLine | None:
    """A line that achieves the aim without luck, and begins with `first`. None means only that none was found."""
    start, begun = foresight.moment, foresight.made(foresight.root, first) if first else None
    if begun and foresight.is_over(begun.after):
        found: Iterator[list[Intent]] = iter([[]])
    else:
        found = _promising(_SingleMinded(start.state, aim), begun.way[-1] if begun else start, thorough)
    lines = (foresight.sure([begun.intent, *each] if begun else each) for each in found)
    return next((line for line in lines if achieves(line, aim, start.state)), None)


def _promising(judge: _SingleMinded, start: Situation, thorough: bool) -> Iterator[list[Intent]]:
    planner = Planner(start, 0, BUDGET, judge)
    tree, lines = planner.tree, planner.lines()
    yield from (intents_of(line) for line in lines if judge.is_met(line.situation.state))
    if tree.weight == 1:
        # Some abilities at the end of a turn reward doing less.
        stops = (
            node for line in lines for node in line.path() if not tree.is_over(node) and END in node.situation.legal
        )
        ends = ((node, tree.plainly_finished(tree.child(node, END))) for node in stops)
        yield from (intents_of(node) for node, end in ends if judge.is_met(end.situation.state))
    if thorough:
        nearest = Search(tree.root.situation).breadth_first(lambda node: not tree.is_over(node))
        yield from (intents_of(node) for node in islice(nearest, NEAREST) if judge.is_met(node.situation.state))


class _SingleMinded(Judge):
    """Puts one aim before all else."""

    def __init__(self, start: State, aim: KeyAim) -> None:
        super().__init__(start, start.active)
        self._start, self._aim = start, aim

    def is_met(self, state: State) -> bool:
        other = 1 - self.seat
        if self._aim == "stop" and state.winner != self.seat:
            forged = state.sides[other].keys > self._start.sides[other].keys
            return not forged and not (state.turn == self.turn and stats.at_check(state, other))
        return has_a_key(state, self._start) if self._aim == "check" else state.winner == self.seat

    def value(self, state: State, kept: Pile) -> int:
        # Short of a win or a key, what counts is the Æmber that leads there.
        gathered = 0 if self._aim == "stop" else WIN // 200 * stats.spendable(state, self.seat)
        return super().value(state, kept) + gathered + WIN // 4 * self.is_met(state)


@lru_cache(maxsize=1024)
def _forges(printed: Printed) -> bool:
    return any(term.name in WORDS_OF_FORGING for ability in printed.abilities for term in ability.walk())
