"""Proving that a challenge is a puzzle, and one worth a player's time."""

from __future__ import annotations

from collections.abc import Sequence
from math import log2

from kf_widgets.bots.scoring import is_barred
from kf_widgets.engine import stats
from kf_widgets.engine.search import searching
from kf_widgets.puzzles.findings import themes_of
from kf_widgets.puzzles.goals import Challenge
from kf_widgets.puzzles.obvious import beginner_solves, plain_line_solves
from kf_widgets.puzzles.record import PuzzleRecord
from kf_widgets.puzzles.solutions import Solutions, reaching
from kf_widgets.puzzles.stored_moves import stored_move
from kf_widgets.puzzles.tables import card_ids, pieces, set_out
from kf_widgets.puzzles.themes import TRICKS, Themes
from kf_widgets.puzzles.turn_graph import Edge, NeedsLuck, TooManyLines, TurnGraph, is_scrap
from kf_widgets.scripts.story import starting_point
from kf_widgets.text.language import say

MOST_SITUATIONS = 700
MOST_CARDS = 10
FEWEST_MOVES, MOST_MOVES = 2, 6
MOST_CHORES = 2
FEWEST_CHOICES = 3
BEST_ODDS = 1 / 3
# A difficulty starts here, and grows with each halving of the odds at random, each move and each card on the table.
EASIEST, PER_HALVING, PER_MOVE, PER_CARD = 200, 110, 70, 30


class NoPuzzle(Exception):
    def __init__(self, flaw: str) -> None:
        super().__init__(say(f"puzzles.flaws.{flaw}"))
        self.flaw = flaw


def require(condition: object, flaw: str) -> None:
    if not condition:
        raise NoPuzzle(flaw)


@searching()
def proved(challenge: Challenge) -> PuzzleRecord:
    """Tries every line of the turn. Raises `NoPuzzle` if there is no puzzle in it, or a dull one."""
    start, goal, cards = starting_point(set_out(challenge.table)), challenge.goal(), [*card_ids(challenge.table)]
    require(len(set(cards)) == len(cards) <= MOST_CARDS, "crowded")
    creatures = sum(each.zone == "battleline" for each in pieces(challenge.table))
    require(not start.question and creatures == sum(len(side.battleline) for side in start.state.sides), "unsettled")
    at_check = [stats.at_check(start.state, seat) and not is_barred(start.state, seat) for seat in (0, 1)]
    require(challenge.kind == "win" or at_check == [False, challenge.kind == "stop"], "misleading")
    try:
        graph = TurnGraph(start, MOST_SITUATIONS)
    except TooManyLines:
        raise NoPuzzle("crowded") from None
    except NeedsLuck:
        raise NoPuzzle("luck") from None
    solutions = Solutions(graph, reaching(goal, graph))
    require(solutions, "unsolvable")
    line, themes, odds = solutions.shortest(), themes_of(challenge, solutions), solutions.odds_at_random()
    require(not plain_line_solves(solutions, challenge.threat), "obvious")
    require(challenge.kind != "forge" or not is_barred(line[-1].after, 0), "misleading")
    _check_not_dull(challenge, solutions, line, themes, odds)
    require(not beginner_solves(start, goal), "obvious")
    difficulty = EASIEST - PER_HALVING * log2(odds) + PER_MOVE * len(card_moves(line)) + PER_CARD * len(cards)
    return PuzzleRecord(
        challenge, [stored_move(edge.move, edge.asked) for edge in line], themes, round(difficulty / 10) * 10
    )


def card_moves(line: Sequence[Edge]) -> list[Edge]:
    return [edge for edge in line if edge.move.card]


def is_chore(edge: Edge) -> bool:
    """Playing a card or reaping, with no ability that does anything."""
    return edge.move.kind in ("play", "reap") and all(
        event.kind in ("played", "reaped", "gained") and not event.cause for event in edge.events
    )


def house_could_be_the_point(challenge: Challenge, line: Sequence[Edge]) -> bool:
    """Only where the cards of a small house must join forces against a key, and not just by being played."""
    deeds = [edge.move.kind for edge in card_moves(line) if not is_chore(edge)]
    return challenge.kind == "stop" and len(deeds) >= FEWEST_MOVES and not {"fight", "action"}.isdisjoint(deeds)


def _check_not_dull(
    challenge: Challenge, solutions: Solutions, line: Sequence[Edge], themes: Themes, odds: float
) -> None:
    moves = card_moves(line)
    require(len(moves) >= FEWEST_MOVES, "one_card")
    past_a_guard = all(edge.move.kind == "fight" for edge in moves) and "taunt" in themes
    has_a_point = TRICKS.keys() & themes or ("house" in themes and house_could_be_the_point(challenge, line))
    require(has_a_point and not past_a_guard, "counting")
    offered = {edge.move for edge in solutions.graph.edges[moves[0].start]}
    choices = [move for move in offered if move.kind not in ("discard", "end") or is_scrap(move)]
    require(len(choices) >= FEWEST_CHOICES, "forced")
    require(len(moves) <= MOST_MOVES and sum(map(is_chore, moves)) <= MOST_CHORES, "chores")
    needed = solutions.shared(lambda edge: [edge.move])(solutions.graph.root)
    require(0 < odds <= BEST_ODDS and sum(edge.move not in needed for edge in moves) <= 1, "many_ways")
