"""Words for the counters and statuses of tokens.py."""

from __future__ import annotations

from collections import Counter

from kf_widgets.engine.rules import counters
from kf_widgets.engine.terms import Amount, Cards, Context, Effect, Number, number
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.engine.vocabulary.creature_verbs import targets_to_change
from kf_widgets.engine.vocabulary.words import amount, such_that, targets_in_play, verb


def counters_on(token: str) -> Amount:
    """Of the card that a filter or a verb is looking at."""
    name = TOKENS[token].name
    return amount("counters_on", lambda context: context.state.holding(name).get(context.candidate, 0), name)


def with_counter(token: str) -> Cards:
    """The cards with a counter, as in `with_counter("doom")`."""
    name = TOKENS[token].name
    return such_that("with_counter", lambda context, card: card in context.state.holding(name), name)


@verb
def put_counter(context: Context, token: str, on: Cards) -> None:
    """Put a counter on each of the creatures, as in `put_counter("doom", one(CREATURES))`."""
    context.verb = token
    for card in targets_in_play(context, on):
        counters.put(context.run, token, card)


@verb
def remove_counters(context: Context, token: str, off: Cards) -> None:
    for card in targets_in_play(context, off):
        counters.take_off(context.run, token, card)


def ward(cards: Cards) -> Effect:
    return put_counter("warded", cards)


def enrage(cards: Cards) -> Effect:
    return put_counter("enraged", cards)


@verb
def stun(context: Context, cards: Cards) -> None:
    """Stun creatures, as in `stun(one(ENEMY_CREATURES))`."""
    for card in targets_to_change(context, cards, lambda card: card not in context.state.stunned):
        if card in context.state.stunned:
            context.run.tell("already_stunned", "stun.no-stacking", context.state.in_play[card], (card,))
        counters.put(context.run, "stunned", card, rule="stun.token")


@verb
def add_power_counters(context: Context, count: Number, to: Cards) -> None:
    """A negative count takes counters off."""
    state, each = context.state, number(context, count)
    for card, picks in Counter(targets_in_play(context, to)).items():
        change = max(each * picks, -state.holding("power_counters").get(card, 0))
        state.add_tokens("power_counters", card, change)
        kind = "counters_removed" if each < 0 else "counters_added"
        context.run.tell(kind, "power.counter", state.in_play[card], (card,), abs(change))
