"""Carrying out a legal move, and running on to the next decision."""

from __future__ import annotations

from kf_widgets.engine import timing
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Trigger, TriggerEvent
from kf_widgets.engine.records import Move, MoveKind
from kf_widgets.engine.rules import drawing, fighting, playing, prophecies, tide, turn, using
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.rules.legality import piles, uses
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import index, lead_in_abilities


def perform(run: Run, move: Move) -> None:
    state, kind, card = run.state, move.kind, move.card
    if kind == "house":
        turn.choose_house(run, move.house)
    elif kind == "tide":
        tide.raise_for_chains(run)
    elif card and kind == "prophecy":
        prophecies.activate(run, card)
    elif card and kind == "play":
        playing.play(run, card)
    elif card and kind == "discard":
        state.first_turn_card_spent = state.first_turn
        drawing.discard(run, card, "discard.from-hand")
    elif card and kind == "action" and state.zone(card) == "discard":
        offer = piles.offer_of(state, card)
        timing.resolve(run, Trigger(offer.source, TriggerEvent("move_made", state.active, card)))
    elif card:
        _use_by_house(run, kind, card)
    if kind != "end":
        settle(run)
    if kind == "end" or state.step_ending or state.turn_ending:
        turn.end_turn(run)


def _use_by_house(run: Run, kind: MoveKind, card: Card) -> None:
    state = run.state
    in_house = uses.is_of_active_house(state, index(state), card)
    allowances = [] if in_house else uses.allowances(state, card)
    needs_one = kind not in uses.free(state, index(state), card) if allowances else False
    if allowances and (needs_one or (kind == "action" and lead_in_abilities(state, card, "action"))):
        playing.spend_allowance(run, allowances)
        state.marks += (("permitted", card),)
        in_house = True
    elif not in_house and (narrow := uses.allowances_to(state, index(state), kind, card)):
        playing.spend_allowance(run, narrow)
    use(run, kind, card, only_omni=not in_house)


def use(run: Run, kind: MoveKind, card: Card, only_omni: bool = False) -> None:
    if not using.meets_costs(run, card):
        return
    if kind == "reap":
        using.reap(run, card)
    elif kind == "fight":
        fighting.fight(run, card)
    elif kind == "action":
        using.activate(run, card, only_omni)
    else:
        using.unstun(run, card)
