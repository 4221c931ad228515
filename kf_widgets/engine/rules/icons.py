"""Bonus icons, printed or added by enhancements. They resolve from top to bottom, even if the card leaves play."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import aember, counters, damage, drawing
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.run import Run

RULE = "play.aember-bonus"


def resolve(run: Run, card: Card, icons: Sequence[str]) -> None:
    for icon, alike in groupby(icons):
        count = len(list(alike))
        if icon == "aember":
            aember.receive(run, run.state.active, count, "bonus", RULE, card)
        else:
            for _ in range(count):
                _resolve_one(run, card, icon)
                settle(run)


def _resolve_one(run: Run, card: Card, icon: str) -> None:
    state, player = run.state, run.state.active
    side = state.sides[player]
    creatures = state.sides[0].battleline + state.sides[1].battleline
    if icon == "draw":
        drawing.draw(run, player, 1, RULE)
    elif options := {"capture": side.battleline, "discard": side.hand}.get(icon, creatures):
        purpose = {"damage": "deal", "power": "add_power_counters"}.get(icon, icon)
        picked = run.ask(purpose, RULE, options, source=card)
        if icon == "capture":
            aember.capture(run, picked, 1, 1 - player)
        elif icon == "damage":
            damage.deal(run, {picked: 1})
        elif icon == "discard":
            drawing.discard(run, picked, RULE)
        else:
            counters.put(run, "power_counters", picked)
