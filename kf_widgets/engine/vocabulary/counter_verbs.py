"""Words for the counters and statuses of tokens.py."""

from __future__ import annotations

from collections import Counter

from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import counters
from kf_widgets.engine.terms import Amount, Cards, Context, Effect, Number, number
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.engine.vocabulary.amounts import sum_of
from kf_widgets.engine.vocabulary.creature_verbs import targets_to_change
from kf_widgets.engine.vocabulary.selectors import SELF
from kf_widgets.engine.vocabulary.words import amount, such_that, targets_in_play, tell_nothing_counted, verb


def counters_on(token: str) -> Amount:
    """Of the card that a filter or a verb is looking at."""
    name = TOKENS[token].name
    return amount("counters_on", lambda context: context.state.holding(name).get(context.candidate, 0), name)


def with_counter(token: str) -> Cards:
    """The cards with a counter, as in `with_counter("doom")`."""
    name = TOKENS[token].name
    return such_that("with_counter", lambda context, card: card in context.state.holding(name), name)


ENRAGED = such_that("enraged", lambda context, card: card in context.state.holding("enraged"))
POWER_COUNTERS = counters_on("power_counters")


def own_counters(token: str) -> Amount:
    """How many lie on this card, as in `own_counters("time") >= 3`."""
    return sum_of(counters_on(token), SELF)


@verb
def put_counter(context: Context, token: str, on: Cards, count: Number = 1) -> None:
    """Put a counter on each of the creatures, as in `put_counter("doom", one(CREATURES))`."""
    state, entry, each = context.state, TOKENS[token], number(context, count)
    context.verb = token
    if each <= 0:
        tell_nothing_counted(context)
        return
    for card in targets_to_change(context, on, lambda card: not (entry.is_status and card in state.holding(token))):
        if entry.is_status and card in state.holding(token):
            context.run.tell("token_kept", entry.rule, state.in_play[card], (card,), 1, detail=token)
        counters.put(context.run, token, card, each)


def _how_many(context: Context, token: str, card: Card, most: int | None, up_to: bool) -> int:
    held = context.state.holding(token).get(card, 0)
    if not held:
        context.run.tell("token_lacking", TOKENS[token].rule, context.state.in_play[card], (card,), detail=token)
    most = held if most is None else min(most, held)
    return context.run.ask("counters", "ability.up-to", range(most, -1, -1), source=card) if up_to else most


@verb
def remove_counters(context: Context, token: str, off: Cards, count: int | None = None, *, up_to: bool = False) -> None:
    """Take `count` or all of them off each card; with `up_to`, as many as the player likes. They are `THAT_MANY`."""
    targets = targets_in_play(context, off)
    holders = [card for card in targets if card in context.state.holding(token)]
    removed = sum(
        counters.take_off(context.run, token, card, _how_many(context, token, card, count, up_to))
        for card in holders or targets[:1]
    )
    context.did(removed, removed >= (1 if up_to or count is None else count), holders)


@verb
def move_counters(
    context: Context, token: str, off: Cards, to: Cards, count: Number | None = None, *, up_to: bool = False
) -> None:
    """As `remove_counters`, but they go on another card. It moves "damage" and a ward too."""
    state, moved = context.state, 0
    most = None if count is None else number(context, count)
    context.verb = "move_counters_off"
    sources = targets_in_play(context, off)
    holders = [card for card in sources if card in state.holding(token)]
    shares = {card: _how_many(context, token, card, most, up_to) for card in holders or sources[:1]}
    context.verb = "move_counters_to"
    for target in targets_in_play(context, to)[:1] if any(shares.values()) else ():
        for source, share in shares.items():
            if share and source is not target:
                counters.move(context.run, token, source, target, share)
                moved += share
    context.did(moved, bool(moved), holders)


def ward(cards: Cards) -> Effect:
    """Each creature gets a ward, unless it has one."""
    return put_counter("warded", cards)


def enrage(cards: Cards) -> Effect:
    """Each creature gets an enrage counter, unless it has one."""
    return put_counter("enraged", cards)


@verb
def unstun(context: Context, cards: Cards) -> None:
    """Take the stun off each of the creatures."""
    for card in targets_to_change(context, cards, lambda card: card in context.state.stunned):
        kind = "unstunned" if card in context.state.stunned else "not_stunned"
        context.state.set_tokens("stunned", card, 0)
        context.run.tell(kind, "stun.unstun-effect", context.you, (card,))


@verb
def double_power_counters(context: Context, cards: Cards) -> None:
    """Each of the creatures gets as many power counters as it has."""
    state, targets = context.state, targets_in_play(context, cards)
    for card in [card for card in targets if card in state.holding("power_counters")] or targets[:1]:
        if held := _how_many(context, "power_counters", card, None, False):
            counters.put(context.run, "power_counters", card, held)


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
