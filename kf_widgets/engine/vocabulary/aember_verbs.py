"""Verbs for Æmber, keys and chains."""

from __future__ import annotations

from kf_widgets.engine import stats
from kf_widgets.engine.records import Ledger
from kf_widgets.engine.replacements import on_offer
from kf_widgets.engine.rules import aember, drawing, keys
from kf_widgets.engine.terms import Cards, Context, Number, Players, number
from kf_widgets.engine.vocabulary.picks import pick_cards
from kf_widgets.engine.vocabulary.selectors import SELF, YOU
from kf_widgets.engine.vocabulary.words import number_for, targets_in_play, verb


def _at_least_zero(context: Context, amount: Number) -> int:
    return max(0, number(context, amount))


@verb
def gain(context: Context, amount: Number, who: Players = YOU) -> None:
    """Gain Æmber from the common supply, as in `gain(2)` or `gain(1, OPPONENT)`."""
    wanted = _at_least_zero(context, amount)
    for player in who.find(context):
        aember.gain(context.run, player, wanted)


@verb
def lose(context: Context, amount: Number, who: Players = YOU) -> None:
    """Lose Æmber to the common supply, as in `lose(1, OPPONENT)`."""
    wanted = _at_least_zero(context, amount)
    for player in who.find(context):
        lost = aember.lose(context.run, player, wanted)
        context.did(lost, lost == wanted)


@verb
def steal(context: Context, amount: Number, who: Players = YOU) -> None:
    """Take Æmber from the other player's pool, as in `steal(1)`."""
    wanted = _at_least_zero(context, amount)
    if not wanted:
        context.run.tell("nothing_counted", "ability.for-each", context.you)
        context.did(0, True)
        return
    for player in who.find(context):
        stolen = aember.steal(context.run, player, wanted)
        context.did(stolen, stolen == wanted)


@verb
def pay(context: Context, amount: Number, who: Players = YOU) -> None:
    """Give Æmber to the other player, as in `pay(1, OPPONENT)`, where the opponent pays you."""
    for player in who.find(context):
        aember.pay(context.run, player, _at_least_zero(context, amount))


@verb
def capture(context: Context, amount: Number, by: Cards = SELF, *, own_side: bool = False) -> None:
    """Each of the creatures captures. If a pool can't serve them all, the active player says which are served."""
    state, wanted = context.state, _at_least_zero(context, amount)
    if not wanted:
        context.run.tell("nothing_counted", "ability.for-each", context.you)
        return
    captors = targets_in_play(context, by)
    for side in (state.active, 1 - state.active):
        # A creature used "as if it were yours" captures from your opponent.
        group = [card for card in captors if (context.you if by is SELF else state.in_play[card]) == side]
        victim = side if own_side else 1 - side
        # A spread has already said who is served first, and a pool that the supply stands in for never runs dry.
        contested = by.name != "spread" and not on_offer(state, "giving_up_aember", victim)
        pool = state.sides[victim].aember
        if contested and len(group) > 1 and 0 < pool < wanted * len(group):
            served = -(-pool // wanted)
            group = pick_cards(context, group, served, served)
        for card in group:
            aember.capture(context.run, card, wanted, victim)


@verb
def place_aember(context: Context, amount: int, on: Cards) -> None:
    """From the common supply."""
    for card in targets_in_play(context, on):
        context.state.add_tokens("aember", card, amount)
        context.run.tell("aember_placed", "aember.move", context.you, (card,), amount)


@verb
def store_aember(context: Context, amount: int) -> None:
    """From your pool on to this card."""
    side = context.state.sides[context.you]
    moved = min(amount, side.aember) if context.card in context.state.in_play else 0
    side.aember -= moved
    context.state.add_tokens("aember", context.card, moved)
    context.run.tell("aember_stored", "aember.move", context.you, (context.card,), moved)


@verb
def take_aember(context: Context, amount: Number, off: Cards) -> None:
    """From the cards to your pool."""
    for card in targets_in_play(context, off):
        moved = min(number_for(context, amount, card), context.state.aember.get(card, 0))
        context.state.add_tokens("aember", card, -moved)
        aember.receive(context.run, context.you, moved, "aember_taken", "aember.move", card)


@verb
def return_to_supply(context: Context, most: int) -> None:
    """From this card."""
    returned = min(most, context.state.aember.get(context.card, 0))
    context.state.add_tokens("aember", context.card, -returned)
    context.run.tell("aember_to_supply", "aember.move", context.you, (context.card,), returned)


@verb
def gain_chains(context: Context, count: int, who: Players = YOU) -> None:
    """As in `gain_chains(2)` or `gain_chains(1, OPPONENT)`."""
    for player in who.find(context):
        drawing.gain_chains(context.run, player, count)


@verb
def forge(context: Context, extra: Number = 0, *, optional: bool = False) -> None:
    """At the current cost, plus `extra`."""
    run, player = context.run, context.you
    ledger: Ledger = []
    cost = stats.key_cost(context.state, player, number(context, extra), ledger)
    if keys.can_forge(run, player, cost, ledger) and (not optional or run.confirm("forge", "forge.by-ability", cost)):
        keys.forge(run, player, cost, "forge.by-ability", ledger)


@verb
def forge_for_free(context: Context) -> None:
    """Forge a key at no cost."""
    if keys.can_forge(context.run, context.you, 0):
        keys.forge(context.run, context.you, 0, "forge.by-ability")
