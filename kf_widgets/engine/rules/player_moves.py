"""Moves that are a player's own, and use no card: raising the tide, and making a prophecy active."""

from __future__ import annotations

from kf_widgets.engine import timing
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Trigger, TriggerEvent, TurnRecord
from kf_widgets.engine.rules import drawing, zones
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import lead_in_abilities

RULE = "game.full-rulebook"
CHAINS_FOR_THE_TIDE = 3


def raise_tide(run: Run, player: int) -> None:
    state = run.state
    if state.tide is not None and state.tide != player:
        state.tide = player
        run.tell("tide_raised", RULE, player)
        timing.window(run, TriggerEvent("tide_raised", player))


def raise_tide_for_chains(run: Run) -> None:
    raise_tide(run, run.state.active)
    drawing.gain_chains(run, run.state.active, CHAINS_FOR_THE_TIDE)


def prophesy(run: Run, prophecy: Card) -> None:
    """A prophecy is active while a card lies under it."""
    state, player = run.state, run.state.active
    card = run.ask("put_under", RULE, state.sides[player].hand, source=prophecy)
    state.put_under(card, prophecy)
    state.this_turn += (TurnRecord("prophesied", player),)
    run.tell("put_under", RULE, player, (card,), other=prophecy, seen_by=player)


def fulfill(run: Run, prophecy: Card) -> None:
    """The "Fate:" abilities of the cards under it resolve for the active player."""
    state = run.state
    cards = state.under.get(prophecy, ())
    state.revealed += cards
    run.tell("fulfilled", RULE, state.controller(prophecy), cards, other=prophecy)
    for card in cards:
        for fate in lead_in_abilities(state, card, "fate"):
            event = TriggerEvent("fate", state.active, card)
            timing.resolve(run, Trigger(fate._replace(controller=state.active), event))
    zones.send(run, state.under.get(prophecy, ()), "discard", "put_in_discard", "zone.under")
