"""A card entering play, whether it was played or not."""

from __future__ import annotations

from kf_widgets.engine import timing
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ControlEffect, TriggerEvent
from kf_widgets.engine.rules import battleline, counters
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.run import Run
from kf_widgets.engine.sides import ROW_OF_TYPE
from kf_widgets.engine.sources import applying, spend


def put_into_play(run: Run, card: Card, player: int) -> Card:
    """Returns the card as it is for this stay."""
    stay = enter(run, card, player, "put_into_play", "play.put-into-play")
    settle(run)
    timing.window(run, TriggerEvent("enters_play", player, stay))
    return stay


def make_token(run: Run, player: int) -> Card | None:
    """The top card of the player's deck enters play face down, as their token creature."""
    side = run.state.sides[player]
    return put_into_play(run, side.deck[0].in_form("token", side.token), player) if side.token and side.deck else None


def enter(run: Run, card: Card, player: int, kind: str, rule: str) -> Card:
    """Returns the card as it is for this stay."""
    if card.type == "upgrade":
        return _attach(run, card, player, rule)
    state, printed = run.state, card.printed
    readiers = applying(state, "enters_ready", card, player)
    if kind != "played":
        # Those that work once are about the next card *played*.
        readiers = [each for each in readiers if not each.source.ability.once]
    controller = 1 - player if "treachery" in printed.keywords else player
    slot = None
    if card.type == "creature":
        slot = battleline.choose_slot(run, card, controller, anywhere="deploy" in printed.keywords)
    card = state.begin_stay(card)
    state.put(card, controller, ROW_OF_TYPE[card.type], slot)
    if controller != card.owner:
        state.set_control_effects(card, (ControlEffect(controller, None),))
    if not readiers and "enters_ready" not in printed.play_rules:
        state.set_tokens("exhausted", card, 1)
    run.tell(kind, rule, player, (card,))
    for readier in readiers:
        if readier.source.ability.once:
            spend(state, readier.source)
    if card in state.exhausted:
        run.tell("entered_exhausted", "play.enters-exhausted", controller, (card,))
    else:
        giver = readiers[0].source.origin if readiers else card
        run.tell("entered_ready", "play.enters-play-text", controller, (card,), other=giver)
    if "enters_with" in printed.play_rules:
        counters.put(run, printed.play_rules["enters_with"].args[0], card, rule="play.enters-play-text")
    return card


def _attach(run: Run, card: Card, player: int, rule: str) -> Card:
    state = run.state
    host = run.ask("attach", "upgrade.attach", state.sides[0].battleline + state.sides[1].battleline, source=card)
    card = state.begin_stay(card)
    state.attach(card, host, player)
    run.tell("played", rule, player, (card,))
    run.tell("attached", "upgrade.attach", player, (card,), other=host)
    if any(each.card is card for each in applying(state, "controlled", host)):
        battleline.take_control(run, host, player, card)
    return card
