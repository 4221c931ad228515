"""The moves that a player might try, allowed or not: what a board puts in its menus."""

from __future__ import annotations

from typing import NamedTuple

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move, MoveKind
from kf_widgets.engine.rules.legality import player_moves
from kf_widgets.engine.sources import lead_in_abilities
from kf_widgets.engine.state import State
from kf_widgets.game.reasons import Reason, against_move
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name


class Offer(NamedTuple):
    """The move is legal if there are no `reasons` against it."""

    move: Move
    label: str
    reasons: list[Reason]


def _uses(state: State, card: Card) -> list[MoveKind]:
    kinds: list[MoveKind] = ["unstun"] if card in state.stunned else []
    if stats.is_creature(state, card):
        kinds += ["reap", "fight"]
    if lead_in_abilities(state, card, "action") or lead_in_abilities(state, card, "omni"):
        kinds.append("action")
    return kinds


def offered_moves(moment: Moment) -> list[Move]:
    """For the active player: the houses, the moves of each card in hand and in play, and ending the turn."""
    state = moment.state
    side = state.sides[state.active]
    moves = [Move("house", house=house) for house in side.houses] if state.step == "house" else []
    moves += [move for move in moment.legal if move.kind == "house" and move not in moves]
    moves += [Move(kind, card) for card in side.hand for kind in ("play", "discard")]
    moves += [Move(kind, card) for card in side.battleline + side.artifacts for kind in _uses(state, card)]
    return [*moves, *player_moves.in_this_game(state), Move("end")]


def offers(moment: Moment) -> list[Offer]:
    return [
        Offer(
            move, house_name(move.house) if move.house else say(f"words.move.{move.kind}"), against_move(moment, move)
        )
        for move in offered_moves(moment)
    ]
