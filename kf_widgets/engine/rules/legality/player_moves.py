"""Which of a player's own moves a game has, and what forbids each."""

from __future__ import annotations

from functools import lru_cache, partial
from operator import attrgetter

from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Move, MoveKind, Refusal
from kf_widgets.engine.rules.legality.common import Refusals
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import State

KINDS: tuple[MoveKind, ...] = ("tide", "prophecy")
_PROPHECY_IS_ACTIVE = (Refusal("prophecy_is_active", "prophecy.activate"),)
_ONE_A_TURN = (Refusal("one_prophecy_a_turn", "prophecy.activate"),)
_NOTHING_TO_PUT_UNDER = (Refusal("nothing_to_put_under", "prophecy.activate"),)
_kind = attrgetter("kind")
_activating = lru_cache(maxsize=64)(partial(Move, "prophecy"))


def in_this_game(state: State) -> list[Move]:
    prophecies = [Move("prophecy", card) for card in state.sides[state.active].prophecies]
    return prophecies if state.tide is None else [Move("tide"), *prophecies]


def allowed(state: State) -> list[Move]:
    """Those that nothing forbids."""
    moves = [] if state.tide is None or _against_the_tide(state) else [Move("tide")]
    prophecies = state.sides[state.active].prophecies
    if prophecies and not _against_any_prophecy(state):
        in_use = _in_use(state)
        moves += [_activating(card) for card in prophecies if card not in in_use]
    return moves


def against(state: State, move: Move) -> Refusals:
    return _against_the_tide(state) if move.card is None else _against_a_prophecy(state, move.card)


def _against_the_tide(state: State) -> Refusals:
    if state.tide is None:
        return (Refusal("no_tide", "tide.high-and-low"),)
    found = (Refusal("tide_is_high", "tide.raise"),) if state.tide == state.active else ()
    bars = applying(state, "cannot_raise_tide", player=state.active)
    return (*found, *(Refusal("cannot_raise_tide", "ability.card-beats-rules", each.source.origin) for each in bars))


def _against_a_prophecy(state: State, prophecy: Card) -> Refusals:
    if prophecy not in state.sides[state.active].prophecies:
        return (Refusal("not_your_prophecy", "prophecy.activate"),)
    return (_PROPHECY_IS_ACTIVE if prophecy in _in_use(state) else ()) + _against_any_prophecy(state)


def _in_use(state: State) -> list[Card]:
    """Both sides of each of the active player's active prophecies."""
    side = state.sides[state.active]
    return [each for card in side.prophecies if card in state.under for each in side.both_sides_of(card)]


def _against_any_prophecy(state: State) -> Refusals:
    found = _ONE_A_TURN if "prophesied" in map(_kind, state.this_turn) else ()
    return found if state.sides[state.active].hand else found + _NOTHING_TO_PUT_UNDER
