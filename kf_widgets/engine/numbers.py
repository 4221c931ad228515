"""The one way in which abilities change a number: add up the changes, let a set value win, and stop at 0.

Working a number out can fill a ledger with what made it so. That is what `game.why` shows.
"""

from __future__ import annotations

from typing import NamedTuple

from kf_widgets.engine.abilities import Aspect
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ActiveAbility
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import SetTo, number


class Contribution(NamedTuple):
    """What one thing adds to a number. `what` is the name of a base, "change", "set" or "not_below_zero"."""

    what: str
    amount: int
    source: ActiveAbility | None = None


Ledger = list[Contribution] | None


def work_out(
    state: State,
    aspect: Aspect,
    value: int,
    card: Card | None = None,
    player: int | None = None,
    ledger: Ledger = None,
) -> int:
    """`value` is the number as it is before any ability."""
    settings = []
    for context in applying(state, aspect, card, player):
        change = context.source.value
        if isinstance(change, SetTo):
            settings.append((number(context, change.value), context.source))
        else:
            value = moved_to(value + number(context, change), value, "change", ledger, context.source)
    if settings:
        # Of two restrictions, the stricter applies.
        lowest, source = min(settings, key=lambda setting: setting[0])
        value = moved_to(lowest, value, "set", ledger, source)
    return value if value >= 0 else moved_to(0, value, "not_below_zero", ledger)


def starting_from(ledger: Ledger, **bases: int) -> None:
    if ledger is not None:
        ledger += [Contribution(what, amount) for what, amount in bases.items()]


def moved_to(new: int, old: int, what: str, ledger: Ledger, source: ActiveAbility | None = None) -> int:
    """The new value, with the step to it written down."""
    if ledger is not None:
        ledger.append(Contribution(what, new - old, source))
    return new


def total(state: State, aspect: Aspect, card: Card | None = None, player: int | None = None) -> int:
    """A number that is 0 unless abilities raise it."""
    if state.index is not None and aspect not in state.index:
        return 0
    return work_out(state, aspect, 0, card, player)
