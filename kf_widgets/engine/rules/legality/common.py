"""What can forbid both playing and using a card."""

from __future__ import annotations

from kf_widgets.engine.abilities import Aspect
from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.numbers import work_out
from kf_widgets.engine.records import Refusal
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import State

MOST_PLAYS_AND_USES = 6

Refusals = tuple[Refusal, ...]


def barred(state: State, aspect: Aspect, card: Card) -> Refusals:
    bars = applying(state, aspect, card, state.active)
    return tuple(Refusal(aspect, "ability.card-beats-rules", each.source.origin) for each in bars) if bars else ()


def rule_of_six(state: State, printed: Printed) -> Refusals:
    if len(state.this_turn) < MOST_PLAYS_AND_USES:
        return ()
    name, times = printed.name, 0
    for record in state.this_turn:
        if (
            record.card
            and record.card.name == name
            and record.kind in ("played", "played_as_upgrade", "used", "used_again")
        ):
            times += 1
    return (Refusal("rule_of_six", "limit.rule-of-six"),) if times >= MOST_PLAYS_AND_USES else ()


def unpaid(state: State, aspect: Aspect, card: Card) -> Refusals:
    toll = work_out(state, aspect, 0, card, state.active)
    if toll <= state.sides[state.active].aember:
        return ()
    takers = applying(state, aspect, card, state.active)
    return tuple(Refusal("cannot_pay", "aember.pay", each.source.origin, toll) for each in takers)
