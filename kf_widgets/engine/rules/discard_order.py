"""The order in which cards that arrive together lie on a discard pile (destroy.discard-order)."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.cards import Card
from kf_widgets.engine.piles import order_is_read, top_is_read
from kf_widgets.engine.run import Run

RULE = "destroy.discard-order"
# The cards are stacked from the top down for as long as that gives no more orders than this. Four cards have 24.
MOST_ORDERS = 24


def in_discard_order(run: Run, cards: Sequence[Card]) -> list[Card]:
    """The lowest first. The active player is asked only about a pile whose order some card goes by."""
    state, ordered = run.state, list(cards)
    for owner in (0, 1) if len(cards) > 1 else ():
        own = [card for card in cards if card.owner == owner]
        if len(own) < 2:
            continue
        if order_is_read(state, owner):
            top_first = _stacked(run, own)
        elif top_is_read(state, owner):
            different = list({card.printed: card for card in own}.values())
            top_first = [run.ask("discard_order", RULE, different)] if different[1:] else []
        else:
            continue
        ordered = [*(card for card in ordered if card not in top_first), *reversed(top_first)]
    return ordered


def _stacked(run: Run, left: list[Card]) -> list[Card]:
    top_first: list[Card] = []
    orders = 1
    while different := list({card.likeness: card for card in left}.values()):
        orders *= len(different)
        if top_first and orders > MOST_ORDERS:
            break
        purpose = "discard_order_next" if top_first else "discard_order"
        top_first.append(run.ask(purpose, RULE, different, picked=tuple(top_first)))
        left.remove(top_first[-1])
    return top_first
