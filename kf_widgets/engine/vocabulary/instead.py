"""Words for preventing an event, or putting something in its place. The events are listed in abilities.py."""

from __future__ import annotations

from kf_widgets.engine.abilities import Aspect, ConstantAbility, Replaceable
from kf_widgets.engine.replacements import RULE
from kf_widgets.engine.rules import aember
from kf_widgets.engine.sides import Zone
from kf_widgets.engine.terms import Cards, Context, Effect, Players
from kf_widgets.engine.vocabulary.words import replacement


def instead_of(
    event: Replaceable, effect: Effect, cards: Cards | None = None, players: Players | None = None
) -> ConstantAbility:
    """When the event would happen to these cards or players, the effect happens in its place."""
    hooks: dict[Aspect, Effect] = {event: effect}
    return ConstantAbility("instead_of", hooks, cards, players)


def prevents(event: Replaceable, cards: Cards | None = None, players: Players | None = None) -> ConstantAbility:
    """The event doesn't happen, as in `prevents("being_dealt_damage", SELF)`."""
    hooks: dict[Aspect, None] = {event: None}
    return ConstantAbility("prevents", hooks, cards, players)


def invulnerable(cards: Cards) -> ConstantAbility:
    """The creatures can't be dealt damage, as in `this_turn(invulnerable(FRIENDLY_CREATURES))`."""
    hooks: dict[Aspect, None] = {"being_dealt_damage": None}
    return ConstantAbility("invulnerable", hooks, cards)


@replacement
def intercept(context: Context, captor: Cards) -> None:
    """The Æmber that was on its way to a pool is captured."""
    for card in captor.find(context):
        aember.put_captured(context.state, card, context.done)
        context.run.tell("intercepted", RULE, context.player, (card,), context.done)


@replacement
def redirect_to(context: Context, taker: Cards) -> None:
    """The event happens to another card."""
    for card in taker.find(context):
        context.new_card = card
        context.run.tell("redirected", RULE, context.player, context.it, other=card)


@replacement
def divert_to(context: Context, zone: Zone) -> None:
    """The card goes to another zone."""
    context.new_zone = zone
