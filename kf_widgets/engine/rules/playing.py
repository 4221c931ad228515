"""Playing a card, and putting one into play (timing.play)."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine import timing
from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import aember, battleline, zones
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.rules.legality import plays
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, index, note_arrival_or_departure, spend, total
from kf_widgets.engine.state import ControlEffect, TriggerEvent, TurnRecord
from kf_widgets.engine.terms import Context


def spend_allowance(run: Run, allowances: Sequence[Context]) -> None:
    """Use up one of the grants that fit; the player says which if they differ."""
    different = {each.source.ability: each.source for each in reversed(allowances)}
    givers = {source.origin: source for source in different.values()}
    source = givers[run.ask("allowance", "house.allowance", list(givers))]
    spend(run.state, source)
    run.tell("allowance_used", "house.allowance", run.state.active, (source.origin,))


def play(run: Run, card: Card, rule: str = "play.active-house") -> None:
    """The active player plays the card from wherever it is. That it may be played has been checked."""
    state, player = run.state, run.state.active
    if allowances := plays.allowances(state, index(state), card):
        spend_allowance(run, allowances)
    elif state.first_turn and run.cause is None:
        state.first_turn_card_spent = True
    if "costs" in card.printed.play_rules:
        aember.lose(run, player, card.printed.play_rules["costs"].args[0])
    if toll := total(state, "play_toll", card, player):
        aember.pay(run, player, toll)

    face = _face(run, card) if card.printed.play_rules else card
    events = [TriggerEvent("play", player, card), TriggerEvent("card_played", player, card)]
    if card.type == "action":
        zones.lift(state, card)
        zones.lay(state, card, player, "playing")
        run.tell("played", rule, player, (card,))
    else:
        _enter(run, card, player, "played", rule)
        events.append(TriggerEvent("enters_play", player, card))
    state.this_turn += (TurnRecord("played", player, face.printed, face.house),)
    state.acted = True
    if face is not card:
        state.copying += ((card, face),)
        run.tell("copied", "ruling.mimicry", player, (card,), other=face)
    if "omega" in face.printed.keywords:
        state.step_ending = True
    settle(run)

    if face.printed.aember:
        aember.receive(run, player, face.printed.aember, "bonus", "play.aember-bonus", card)
    timing.window(run, *events)
    if face is not card:
        state.copying = tuple(pair for pair in state.copying if pair[0] is not card)
    if state.place[card][1] == "playing":
        zones.send(run, (card,), "discard", "put_in_discard", "action.resolve-and-discard")


def _face(run: Run, card: Card) -> Card:
    """The card that this one is played as: itself, unless it copies another."""
    state = run.state
    originals = [each for each in plays.originals(state, card) if not plays.of_its_name(state, each.printed)]
    return run.ask("copy", "ruling.mimicry", originals, source=card) if originals else card


def put_into_play(run: Run, card: Card, player: int) -> None:
    _enter(run, card, player, "put_into_play", "play.put-into-play")
    settle(run)
    timing.window(run, TriggerEvent("enters_play", player, card))


def _enter(run: Run, card: Card, player: int, kind: str, rule: str) -> None:
    state = run.state
    state.last_seen.pop(card, None)
    if card.type == "upgrade":
        _attach(run, card, player, rule)
        return
    # Those that work once are about the next card *played*.
    readiers = [
        each
        for each in applying(state, "enters_ready", card, player)
        if kind == "played" or not each.source.ability.once
    ]
    controller = 1 - player if "treachery" in card.printed.keywords else player
    slot = None
    if card.type == "creature":
        slot = battleline.choose_slot(run, card, controller, anywhere="deploy" in card.printed.keywords)
    zones.lift(state, card)
    zones.lay(state, card, controller, "battleline" if card.type == "creature" else "artifacts", slot)
    state.in_play[card] = controller
    note_arrival_or_departure(state, card)
    if controller != card.owner:
        state.claims[card] = (ControlEffect(controller, None),)
    if not readiers and "enters_ready" not in card.printed.play_rules:
        state.exhausted.add(card)
    run.tell(kind, rule, player, (card,))
    for readier in readiers:
        if readier.source.ability.once:
            spend(state, readier.source)
    if card in state.exhausted:
        run.tell("entered_exhausted", "play.enters-exhausted", controller, (card,))
    else:
        giver = readiers[0].source.origin if readiers else card
        run.tell("entered_ready", "play.enters-play-text", controller, (card,), other=giver)
    if "enters_stunned" in card.printed.play_rules:
        state.stunned.add(card)
        run.tell("stunned", "play.enters-play-text", controller, (card,))


def _attach(run: Run, card: Card, player: int, rule: str) -> None:
    state = run.state
    host = run.ask("attach", "upgrade.attach", state.sides[0].battleline + state.sides[1].battleline, source=card)
    zones.lift(state, card)
    zones.tuck(state, card, host, "upgrades")
    state.in_play[card] = player
    state.index = None
    run.tell("played", rule, player, (card,))
    run.tell("attached", "upgrade.attach", player, (card,), other=host)
    if any(each.card is card for each in applying(state, "controlled", host)):
        battleline.claim(run, host, player, card)
