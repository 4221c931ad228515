"""Attaching an upgrade, and moving it from one card to another."""

from __future__ import annotations

from kf_widgets.engine.abilities import Ability
from kf_widgets.engine.cards import Card, Printed, altered
from kf_widgets.engine.memory import ControlEffect, TriggerEvent
from kf_widgets.engine.rules import arriving, battleline
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import State


def text_as_upgrade(printed: Printed) -> tuple[Ability, ...] | None:
    """The abilities that a creature or an action has as an upgrade, if it can be one."""
    rule = printed.play_rules.get("as_upgrade", printed.play_rules.get("once_attached"))
    return None if rule is None else rule.args


def upgrade_form(card: Card) -> Card | None:
    if (text := text_as_upgrade(card.printed)) is None:
        return None
    face = altered(card.printed, type="upgrade", power=0, armor=0, abilities=text)
    return card.in_form("upgrade", face)


def attach(run: Run, upgrade: Card, host: Card, controller: int) -> Card:
    """By an ability, from another card or from out of play. Returns the upgrade as it is for this stay."""
    state = run.state
    if former := state.holder.get(upgrade) if upgrade in state.in_play else None:
        _let_go(state, upgrade, former)
    else:
        upgrade = state.begin_stay(upgrade)
    state.attach(upgrade, host, controller)
    take_hold(run, upgrade, host, "upgrade.move")
    return upgrade


def _let_go(state: State, upgrade: Card, host: Card) -> None:
    """The creature goes back to its former controller when the game next settles."""
    if effects := state.control_effects.get(host):
        kept = tuple(each for each in effects if each.source is not upgrade)
        state.set_control_effects(host, kept or (ControlEffect(host.owner, None),))


def take_hold(run: Run, upgrade: Card, host: Card, rule: str) -> None:
    player = run.state.in_play[upgrade]
    run.tell("attached", rule, player, (upgrade,), other=host)
    arriving.outdate_changes_of_house(run.state, upgrade)
    if any(each.card is upgrade for each in applying(run.state, "controlled", host)):
        battleline.take_control(run, host, player, upgrade)


def attachment(state: State, upgrade: Card) -> list[TriggerEvent]:
    """What can trigger abilities once the upgrade has been attached, if it still is."""
    host = state.holder.get(upgrade) if upgrade in state.in_play else None
    return [TriggerEvent("upgrade_attached", state.active, host, upgrade)] if host else []
