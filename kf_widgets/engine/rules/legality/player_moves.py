"""Which of a player's own moves a game has, and what forbids each."""

from __future__ import annotations

from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Move, MoveKind, Refusal
from kf_widgets.engine.rules.legality.common import Refusals
from kf_widgets.engine.state import State

KINDS: tuple[MoveKind, ...] = ("tide", "prophecy")
RULE = "game.full-rulebook"


def in_this_game(state: State) -> list[Move]:
    prophecies = [Move("prophecy", card) for card in state.sides[state.active].prophecies]
    return prophecies if state.tide is None else [Move("tide"), *prophecies]


def against(state: State, move: Move) -> Refusals:
    reasons = {"not_in_this_game": move not in in_this_game(state)}
    if move.kind == "tide":
        reasons["tide_is_high"] = state.tide == state.active
    elif move.card and not reasons["not_in_this_game"]:
        reasons["prophecy_is_active"] = any(side in state.under for side in _both_sides(state, move.card))
        reasons["one_prophecy_a_turn"] = any(record.kind == "prophesied" for record in state.this_turn)
        reasons["nothing_to_put_under"] = not state.sides[state.active].hand
    return tuple(Refusal(reason, RULE) for reason, applies in reasons.items() if applies)


def _both_sides(state: State, prophecy: Card) -> tuple[Card, ...]:
    sides = state.sides[state.active].prophecies
    first = sides.index(prophecy) // 2 * 2
    return sides[first : first + 2]
