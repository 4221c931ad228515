"""The one way in which abilities change a number: add up the changes, let a set value win, and stop at 0.

Working a number out can fill a ledger with what made it so. That is what `game.why` and the log show.
"""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.abilities import Aspect
from kf_widgets.engine.cards import Card
from kf_widgets.engine.reach import changes
from kf_widgets.engine.records import Contribution, Ledger
from kf_widgets.engine.sources import applying, concerning
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context, SetTo, number


def work_out(
    state: State,
    aspect: Aspect,
    value: int,
    card: Card | None = None,
    player: int | None = None,
    ledger: Ledger = None,
) -> int:
    """`value` is the number as it is before any ability."""
    if state.index is not None and aspect not in state.index and value >= 0:
        return value
    contexts: Sequence[Context]
    if card is not None and ledger is None and (known := changes(state, aspect).get(card)):
        fixed, unsure = known
        value += fixed
        if not unsure:
            return value if value > 0 else 0
        contexts = concerning(state, unsure, card, player)
    else:
        contexts = applying(state, aspect, card, player)
    settings = []
    for context in contexts:
        change = context.source.value
        if type(change) is SetTo:
            settings.append((number(context, change.value), context.source))
        else:
            amount = change if type(change) is int else change.value(context)
            value += amount
            if ledger is not None:
                ledger.append(Contribution("change", amount, context.source, aspect, card))
    if settings:
        # Of two restrictions, the stricter applies.
        lowest, source = min(settings, key=lambda setting: setting[0])
        if ledger is not None:
            ledger.append(Contribution("set", lowest - value, source, aspect, card))
        value = lowest
    if ledger is not None:
        note(ledger, not_below_zero=max(0, -value))
    return max(0, value)


def note(ledger: list[Contribution], **amounts: int) -> None:
    """Write down what the rules themselves add to a number."""
    ledger += [Contribution(what, amount) for what, amount in amounts.items()]
