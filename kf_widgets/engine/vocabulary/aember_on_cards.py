"""Verbs that put Æmber on cards and move it. `AEMBER_ON` as the amount is all that a card has.

Those that move it report how much moved, and off which cards.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import aember
from kf_widgets.engine.terms import Cards, Context, Number, Players, number
from kf_widgets.engine.vocabulary.selectors import SELF, YOU
from kf_widgets.engine.vocabulary.words import number_for, targets_in_play, tell_nothing_counted, verb


@verb
def exalt(context: Context, cards: Cards, times: Number = 1) -> None:
    """Exalt each of the creatures, as in `exalt(SELF)` or `exalt(one(ENEMY_CREATURES), times=2)`."""
    rounds, creatures = number(context, times), targets_in_play(context, cards)
    if rounds <= 0:
        tell_nothing_counted(context)
        creatures = []
    for card in creatures:
        aember.exalt(context.run, context.you, card, rounds)
    context.did(len(creatures), bool(creatures), creatures)


@verb
def place_aember(context: Context, amount: int, on: Cards) -> None:
    """From the common supply."""
    for card in targets_in_play(context, on):
        context.state.add_tokens("aember", card, amount)
        context.run.tell("aember_placed", "aember.move", context.you, (card,), amount)


@verb
def store_aember(context: Context, amount: int, on: Cards = SELF, whose: Players = YOU) -> None:
    """From your pool on to this card, or from another pool on to another card."""
    state, player = context.state, whose.find(context)[0]
    side, total = state.sides[player], 0
    for card in (context.card,) if on is SELF else targets_in_play(context, on):
        moved = min(amount, side.aember) if card in state.in_play else 0
        side.aember -= moved
        total += moved
        state.add_tokens("aember", card, moved)
        kind = "aember_pulled" if moved and player != context.you else "aember_stored"
        context.run.tell(kind, "aember.move", player, (card,), moved)
    context.did(total, total >= amount)


def _take_off(context: Context, amount: Number, cards: Sequence[Card], deliver: Callable[[Card, int], object]) -> None:
    """Of several cards with no Æmber, the log tells of none, or of one if that is all there is to say."""
    state, total, complete = context.state, 0, bool(cards)
    holders = [card for card in cards if card in state.aember]
    for card in holders or cards[:1]:
        wanted = number_for(context, amount, card)
        moved = min(wanted, state.aember.get(card, 0))
        state.add_tokens("aember", card, -moved)
        deliver(card, moved)
        total, complete = total + moved, complete and 0 < moved == wanted
    context.did(total, complete, holders)


@verb
def take_aember(context: Context, amount: Number, off: Cards, to: Players = YOU) -> None:
    """From the cards to your pool, or to another."""
    cards = targets_in_play(context, off)

    def deliver(card: Card, moved: int) -> None:
        player = to.find(context)[0]
        kind = "aember_taken" if player == context.you or not moved else "aember_sent"
        aember.receive(context.run, player, moved, kind, "aember.move", card)

    _take_off(context, amount, cards, deliver)


@verb
def return_to_supply(context: Context, most: Number, off: Cards = SELF) -> None:
    """From this card, or from others."""

    def deliver(card: Card, moved: int) -> None:
        context.run.tell("aember_to_supply", "aember.move", context.you, (card,), moved)

    _take_off(context, most, (context.card,) if off is SELF else targets_in_play(context, off), deliver)


@verb
def move_aember(context: Context, amount: Number, off: Cards, on: Cards) -> None:
    """From cards on to one other, as in `move_aember(1, one(CREATURES), one(CREATURES - IT))`."""
    state, givers = context.state, targets_in_play(context, off)
    context.verb, takers = "place_aember", []
    if any(card in state.aember for card in givers):
        takers = targets_in_play(context, on)
        givers = givers if takers else []

    def deliver(card: Card, moved: int) -> None:
        taker = takers[0] if moved else None
        if taker:
            state.add_tokens("aember", taker, moved)
        context.run.tell("aember_passed", "aember.move", context.you, (card,), moved, other=taker)

    _take_off(context, amount, givers, deliver)
