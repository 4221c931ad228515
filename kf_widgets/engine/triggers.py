"""Which abilities an event triggers. That is fixed when the event happens; `timing.py` then resolves them."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from typing import Any

from kf_widgets.engine.abilities import LABELS, LeadInAbility
from kf_widgets.engine.ability_index import Index
from kf_widgets.engine.memory import ActiveAbility, TimingWindow, Trigger, TriggerEvent
from kf_widgets.engine.sources import concerns, index, lead_in_abilities
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context


def context_of(state: State, trigger: Trigger) -> Context:
    context = Context(state, trigger.source)
    event = trigger.event
    context.player = event.player
    context.done = event.amount
    if event.card:
        context.it = (event.card,)
    if event.other:
        context.other = (event.other,)
    return context


def triggered(state: State, events: Sequence[TriggerEvent], fixed: Collection[Hashable] = ()) -> list[Trigger]:
    """The abilities that the events concern now, and those of the `fixed` identities that their cards still have."""
    found: list[Trigger] = []
    constants = index(state) if state.index is None else state.index
    for event in events:
        moment: Any = event.moment
        if moment in LABELS:
            assert event.card
            if moment in event.card.printed.own or moment in constants or constants.faces:
                for source in lead_in_abilities(state, event.card, moment):
                    found.append(Trigger(source, event))
        elif moment in constants:
            for source in constants[moment]:
                trigger = Trigger(source, event)
                if (fixed and trigger.identity in fixed) or concerns(
                    context_of(state, trigger), event.card, event.player
                ):
                    found.append(trigger)
    return found


def window_for(state: State, *events: TriggerEvent) -> TimingWindow:
    return TimingWindow(events, tuple(triggered(state, events)), state.in_play)


def announce(state: State, event: TriggerEvent, *others: TriggerEvent) -> None:
    """Fix now what the events trigger, to resolve in one window when the game next settles."""
    if (others or event.moment in index(state)) and (window := window_for(state, event, *others)).triggers:
        state.unopened += (window,)


def in_window(state: State, window: TimingWindow) -> list[Trigger]:
    """A card that was there can still gain an ability (timing.open-window). One that arrives later sees nothing."""
    fixed = {trigger.identity for trigger in window.triggers}
    return [
        trigger
        for trigger in triggered(state, window.events, fixed)
        if (card := trigger.source.card) in window.witnesses
        or (card not in state.in_play and (card.type != "prophecy" or trigger.identity in fixed))
    ]


def as_it_happened(triggers: list[Trigger], window: TimingWindow, before: Index) -> list[Trigger]:
    """Without those that were there `before` and let a play or a use pass, though the card has since moved."""
    if not (watching := [*before.get("card_played", ()), *before.get("card_used", ())]):
        return triggers
    return [x for x in triggers if x in window.triggers or x.source not in watching]


def is_live(state: State, trigger: Trigger) -> bool:
    """An ability that has not begun is lost when its card leaves play (ability.finishes)."""
    source = trigger.source
    if trigger.event.moment == "scrap" or (source.card not in state.in_play and works_in_discard(state, source)):
        return True
    if trigger.event.moment == "creature_damaged" and trigger.event.card is source.card:
        return source.card in state.in_play and not state.is_tagged(source.card)  # it has to survive the damage
    if source.card in state.in_play or (source.lasting and not isinstance(source.ability, LeadInAbility)):
        return True
    return state.zone(source.card) in ("playing", "archon_power") or source.card in state.under


def works_in_discard(state: State, source: ActiveAbility) -> bool:
    rule = source.card.printed.play_rules.get("from_discard")
    return rule is not None and source.ability in rule.args and state.zone(source.card) == "discard"
