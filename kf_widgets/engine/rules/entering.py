"""A card entering play, whether it was played or not."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine import timing
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ControlEffect, Lasting, TriggerEvent
from kf_widgets.engine.rules import arriving, battleline
from kf_widgets.engine.rules.arriving import Arrival
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.run import Run
from kf_widgets.engine.sides import ROW_OF_TYPE
from kf_widgets.engine.sources import applying, index


def put_into_play(run: Run, card: Card, player: int, ways: Sequence[Arrival] = ()) -> Card:
    """Returns the card as it is for this stay."""
    stay = enter(run, card, player, "put_into_play", "play.put-into-play", ways)
    settle(run)
    timing.window(run, TriggerEvent("enters_play", player, stay))
    return stay


def make_token(run: Run, player: int) -> Card | None:
    """The top card of the player's deck enters play face down, as their token creature."""
    side = run.state.sides[player]
    return put_into_play(run, side.deck[0].in_form("token", side.token), player) if side.token and side.deck else None


def enter(run: Run, card: Card, player: int, kind: str, rule: str, ways: Sequence[Arrival] = ()) -> Card:
    """Returns the card as it is for this stay."""
    if card.type == "upgrade":
        return _attach(run, card, player, rule)
    state, printed = run.state, card.printed
    controller = 1 - player if "treachery" in printed.keywords else player
    ways = (*ways, *arriving.offered_ways(run, card, controller))
    slot = None
    if card.type == "creature":
        slot = battleline.choose_slot(run, card, controller, anywhere=arriving.goes_anywhere(state, card, ways))
    card = state.begin_stay(card)
    state.put(card, controller, ROW_OF_TYPE[card.type], slot)
    if controller != card.owner:
        state.set_control_effects(card, (ControlEffect(controller, None),))
    giver = arriving.readier(state, card, player, kind == "played", ways)
    if giver is None:
        state.set_tokens("exhausted", card, 1)
    run.tell(kind, rule, player, (card,))
    if card in state.exhausted:
        run.tell("entered_exhausted", "play.enters-exhausted", controller, (card,))
    else:
        run.tell("entered_ready", "play.enters-play-text", controller, (card,), other=giver)
    if printed.play_rules or ways or "enters_with" in index(state):
        arriving.put_statuses(run, card, player, ways)
    return card


def _attach(run: Run, card: Card, player: int, rule: str) -> Card:
    state = run.state
    host = run.ask("attach", "upgrade.attach", state.sides[0].battleline + state.sides[1].battleline, source=card)
    card = state.begin_stay(card)
    state.attach(card, host, player)
    run.tell("played", rule, player, (card,))
    run.tell("attached", "upgrade.attach", player, (card,), other=host)
    _outdate_changes_of_house(run, card, host)
    if any(each.card is card for each in applying(state, "controlled", host)):
        battleline.take_control(run, host, player, card)
    return card


def _outdate_changes_of_house(run: Run, upgrade: Card, host: Card) -> None:
    """Lasting effects count as newer than any card's text, so an upgrade that comes after one joins their list."""
    changes = [each.source for each in applying(run.state, "house", host)]
    if any(each.lasting for each in changes):
        own = [
            Lasting(each.ability, upgrade, each.controller, "while_source_in_play")
            for each in changes
            if each.card is upgrade
        ]
        run.state.set_lasting((*run.state.lasting, *own))
