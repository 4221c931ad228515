"""Bonus icons, printed or added by enhancements. They resolve from top to bottom, even if the card leaves play."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from kf_widgets.engine import timing
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import TriggerEvent
from kf_widgets.engine.rules import aember, counters, damage, drawing
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, index, spend
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context

AEMBER_RULE = "play.aember-bonus"
# The verb whose prompt asks for each icon's card.
_PICKED_TO = {"capture": "capture", "damage": "deal", "discard": "discard", "power": "add_power_counters"}


def resolve(run: Run, card: Card, icons: Sequence[str]) -> None:
    """For the active player, who has played the card or resolves its icons as if they had."""
    state, player = run.state, run.state.active
    constants = index(state)
    repeats = applying(state, "icons_resolve_again", card, player) if "icons_resolve_again" in constants else ()
    for each in repeats:
        if each.source.ability.once:
            spend(state, each.source)
    if not icons:
        return
    if "cannot_resolve_icons" in constants and (bars := applying(state, "cannot_resolve_icons", card, player)):
        run.tell("icons_barred", "icon.changed", player, (card,), other=bars[0].source.origin)
        return
    for each in repeats:
        run.tell("icons_repeated", "icon.changed", player, (card,), other=each.source.origin)
    for icon, alike in groupby(icons):
        count, constants = len(list(alike)) * (1 + len(repeats)), index(state)
        if icon == "aember" and "icon_substitute" not in constants and "icon_resolved" not in constants:
            aember.receive(run, player, count, "bonus", AEMBER_RULE, card)
        else:
            # What an icon does is done by no card.
            cause, run.cause = run.cause, None
            for _ in range(count):
                _resolve_one(run, card, icon)
            run.cause = cause


def _resolve_one(run: Run, card: Card, icon: str) -> None:
    state, player = run.state, run.state.active
    ways = _ways(state, card, icon)
    way = run.ask(f"icon_{icon}", "icon.changed", list(ways), source=card)
    chosen, offer = ways[way]
    if offer:
        run.tell("icon_replaced", "icon.changed", player, (card,), other=offer.source.origin)
    if chosen is None:
        assert offer
        offer.run, run.cause = run, offer.card
        offer.source.value.options["effect"].resolve(offer)
        run.cause = None
        return
    _carry_out(run, card, chosen)
    settle(run)
    draws = [TriggerEvent("draw_icon_resolved", player, card)] if chosen == "draw" else []
    timing.window(run, TriggerEvent("icon_resolved", player, card), *draws)


def _ways(state: State, card: Card, icon: str) -> dict[str, tuple[str | None, Context | None]]:
    """For each answer, the icon that resolves (None: an effect does) and the ability that allows it.

    One substitute can follow another.
    """
    offers = applying(state, "icon_substitute", card, state.active)
    ways: dict[str, tuple[str | None, Context | None]] = {f"{icon}_icon": (icon, None)}
    reached = [icon]
    for current in reached:
        for offer in offers:
            substitute = offer.source.value
            if substitute.options["of"] not in (None, current):
                continue
            if (effect := substitute.options["effect"]) is not None:
                ways.setdefault(f"{effect.steps[0].name}_instead", (None, offer))
            for other in substitute.args:
                if other not in reached:
                    reached.append(other)
                    ways[f"{other}_icon"] = (other, offer)
    return ways


def _carry_out(run: Run, card: Card, icon: str) -> None:
    state, player, rule = run.state, run.state.active, "icon.kinds"
    if icon == "aember":
        aember.receive(run, player, 1, "bonus", AEMBER_RULE, card)
        return
    side, creatures = state.sides[player], state.sides[0].battleline + state.sides[1].battleline
    options = {"capture": side.battleline, "discard": side.hand}.get(icon, creatures)
    if icon != "draw" and not options:
        run.tell("icon_idle", rule, player, (card,), detail=icon)
        return
    run.tell("icon", rule, player, (card,), detail=icon)
    if icon == "draw":
        drawing.draw(run, player, 1, rule)
        return
    picked = run.ask(_PICKED_TO[icon], rule, options, source=card)
    if icon == "capture":
        aember.capture(run, picked, 1, 1 - player)
    elif icon == "damage":
        damage.deal(run, {picked: 1}, "icon.damage")
    elif icon == "discard":
        drawing.discard(run, picked, rule)
    else:
        counters.put(run, "power_counters", picked)
