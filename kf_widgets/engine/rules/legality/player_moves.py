"""Which of a player's own moves a game has, and what forbids each."""

from __future__ import annotations

from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Move, MoveKind, Refusal
from kf_widgets.engine.rules.legality.common import Refusals
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import State

KINDS: tuple[MoveKind, ...] = ("tide", "prophecy")


def in_this_game(state: State) -> list[Move]:
    prophecies = [Move("prophecy", card) for card in state.sides[state.active].prophecies]
    return prophecies if state.tide is None else [Move("tide"), *prophecies]


def against(state: State, move: Move) -> Refusals:
    return _against_the_tide(state) if move.card is None else _against_a_prophecy(state, move.card)


def _against_the_tide(state: State) -> Refusals:
    if state.tide is None:
        return (Refusal("no_tide", "tide.high-and-low"),)
    found = (Refusal("tide_is_high", "tide.raise"),) if state.tide == state.active else ()
    bars = applying(state, "cannot_raise_tide", player=state.active)
    return (*found, *(Refusal("cannot_raise_tide", "ability.card-beats-rules", each.source.origin) for each in bars))


def _against_a_prophecy(state: State, prophecy: Card) -> Refusals:
    side = state.sides[state.active]
    if prophecy not in side.prophecies:
        return (Refusal("not_your_prophecy", "prophecy.activate"),)
    reasons = {
        "prophecy_is_active": any(each in state.under for each in side.both_sides_of(prophecy)),
        "one_prophecy_a_turn": any(record.kind == "prophesied" for record in state.this_turn),
        "nothing_to_put_under": not side.hand,
    }
    return tuple(Refusal(reason, "prophecy.activate") for reason, applies in reasons.items() if applies)
