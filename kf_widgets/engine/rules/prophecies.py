"""Making a prophecy active, flipping it and fulfilling it. A prophecy is active while a card lies under it."""

from __future__ import annotations

from kf_widgets.engine import timing
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Trigger, TriggerEvent, TurnRecord
from kf_widgets.engine.rules import zones
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import lead_in_abilities
from kf_widgets.engine.state import State


def activate(run: Run, prophecy: Card) -> None:
    state, player = run.state, run.state.active
    card = run.ask("prophesy", "prophecy.activate", state.sides[player].hand, source=prophecy)
    state.put_under(card, prophecy)
    state.this_turn += (TurnRecord("prophesied", player),)
    run.tell("prophesied", "prophecy.activate", player, (card,), other=prophecy, seen_by=player)
    timing.window(run, TriggerEvent("prophecy_activated", player, prophecy))


def is_active_on_both_sides(state: State, prophecy: Card) -> bool:
    """No game comes to that, so a position that has it is refused."""
    return sum(each in state.under for each in state.sides[state.controller(prophecy)].both_sides_of(prophecy)) > 1


def flip(run: Run, prophecy: Card) -> None:
    """Its other side becomes the active one, over the same card."""
    state = run.state
    player = state.controller(prophecy)
    others = [side for side in state.sides[player].both_sides_of(prophecy) if side is not prophecy]
    if not others:
        run.tell("no_target", "ability.do-as-much", player)
        return
    for card in state.under.get(prophecy, ()):
        state.put_under(card, others[0])
    run.tell("prophecy_flipped", "prophecy.activate", player, (prophecy,), other=others[0])


def fulfill(run: Run, prophecy: Card) -> None:
    """The cards under it are shown while their "Fate:" abilities resolve, for the active player.

    They come out first, so that nothing that those abilities do can fulfill the prophecy again.
    """
    state, active = run.state, run.state.active
    cards = state.under.get(prophecy, ())
    if not cards:
        run.tell("no_target", "ability.do-as-much", state.controller(prophecy))
        return
    for card in cards:
        state.put(card, card.owner, "playing")
    run.tell("fulfilled", "prophecy.fulfill", state.controller(prophecy), cards, other=prophecy)
    fates = [
        Trigger(fate._replace(controller=active), TriggerEvent("fate", active, card))
        for card in cards
        for fate in lead_in_abilities(state, card, "fate")
    ]
    timing.resolve_all(run, fates, fates.copy)
    shown = [card for card in cards if state.zone(card) == "playing"]
    zones.send(run, shown, "discard", "put_in_discard", "prophecy.fulfill")
