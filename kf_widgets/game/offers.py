"""The moves that a player might try, allowed or not: what a board puts in its menus."""

from __future__ import annotations

from typing import NamedTuple

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move, MoveKind
from kf_widgets.engine.rules.legality import piles, player_moves, plays
from kf_widgets.engine.rules.tide import CHAINS_FOR_THE_TIDE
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
    """For the active player: the houses, the moves of each card, raising the tide, and ending the turn."""
    state = moment.state
    side = state.sides[state.active]
    moves = [Move("house", house=house) for house in side.houses] if state.step == "house" else []
    moves += [move for move in moment.legal if move.kind == "house" and move not in moves]
    moves += [Move(kind, card) for card in side.hand for kind in ("play", "discard")]
    moves += [Move(kind, card) for card in side.battleline + side.artifacts for kind in _uses(state, card)]
    moves += [Move("action", card) for card in side.discard if piles.has_a_move(state, card)]
    moves += player_moves.in_this_game(state)
    moves += [move for move in moment.legal if move.card and move not in moves]
    return [*moves, Move("end")]


def as_meant(moment: Moment, move: Move) -> Move:
    """A gigantic creature is played by its bottom half, but a player may reach for either."""
    state, card = moment.state, move.card
    if (
        move.kind != "play"
        or card is None
        or not card.printed.is_top_half
        or state.place[card] != (state.active, "hand")
    ):
        return move
    plays_of_whole = [Move("play", whole.made_of[0]) for whole in plays.wholes(card, state.sides[state.active].hand)]
    return min(plays_of_whole, key=lambda each: each not in moment.legal, default=move)


def _label(move: Move) -> str:
    if move.kind == "tide":
        return say("board.raise_tide", n=CHAINS_FOR_THE_TIDE)
    if move.kind == "play" and move.card and move.card.printed.other_half:
        return say("board.play_both_halves")
    return house_name(move.house) if move.house else say(f"words.move.{move.kind}")


def offers(moment: Moment) -> list[Offer]:
    return [Offer(move, _label(move), against_move(moment, as_meant(moment, move))) for move in offered_moves(moment)]
