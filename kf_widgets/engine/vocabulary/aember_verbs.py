"""Words for the Æmber in pools, and for chains."""

from __future__ import annotations

from collections import Counter

from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.cards import Card
from kf_widgets.engine.replacements import on_offer
from kf_widgets.engine.rules import aember, drawing
from kf_widgets.engine.terms import Cards, Context, Effect, Number, Players, number
from kf_widgets.engine.vocabulary.amounts import THEIR_AEMBER, YOUR_AEMBER
from kf_widgets.engine.vocabulary.instead import prevents
from kf_widgets.engine.vocabulary.picks import pick_cards
from kf_widgets.engine.vocabulary.selectors import OPPONENT, SELF, YOU
from kf_widgets.engine.vocabulary.triggers import after
from kf_widgets.engine.vocabulary.words import targets_in_play, tell_condition_unmet, tell_nothing_counted, verb


def _at_least_zero(context: Context, amount: Number) -> int:
    return max(0, number(context, amount))


@verb
def gain(context: Context, amount: Number, who: Players = YOU) -> None:
    """Gain Æmber from the common supply, as in `gain(2)` or `gain(1, OPPONENT)`."""
    wanted = _at_least_zero(context, amount)
    gained = [aember.gain(context.run, player, wanted) for player in who.find(context)]
    context.complete = all(each == wanted for each in gained)  # `THOSE` and `THAT_MANY` stay as they were


@verb
def lose(context: Context, amount: Number, who: Players = YOU) -> None:
    """Lose Æmber to the common supply, as in `lose(1, OPPONENT)`."""
    wanted = _at_least_zero(context, amount)
    lost = [aember.lose(context.run, player, wanted) for player in who.find(context)]
    context.did(sum(lost), bool(lost) and min(lost) == wanted)


@verb
def steal(context: Context, amount: Number, who: Players = YOU) -> None:
    """Take Æmber from the other player's pool, as in `steal(1)`."""
    wanted = _at_least_zero(context, amount)
    if not wanted:
        tell_nothing_counted(context)
        context.did(0, True)
        return
    for player in who.find(context):
        stolen = aember.steal(context.run, player, wanted)
        context.did(stolen, stolen == wanted)


@verb
def pay(context: Context, amount: Number, who: Players = YOU) -> None:
    """Give Æmber to the other player, as in `pay(1, OPPONENT)`, where the opponent pays you."""
    for player in who.find(context):
        wanted = _at_least_zero(context, amount)
        paid = aember.pay(context.run, player, wanted)
        context.did(paid, paid == wanted)


@verb
def pay_up_to(context: Context, most: int) -> None:
    """The active player decides how much you pay your opponent."""
    amounts = range(min(most, context.state.sides[context.you].aember), -1, -1)
    if (paid := context.run.ask("pay_amount", "ability.up-to", amounts)) or len(amounts) == 1:
        aember.pay(context.run, context.you, paid)
    else:
        context.run.tell("declined", "ability.up-to", context.state.active)
    context.did(paid, True)


def _served(context: Context, group: list[Card], wanted: int, victim: int) -> list[Card]:
    """A pool that the supply stands in for never runs dry."""
    pool = context.state.sides[victim].aember
    if len(group) < 2 or not 0 < pool < wanted * len(group) or on_offer(context.state, "giving_up_aember", victim):
        return group
    served = -(-pool // wanted)
    return pick_cards(context, group, served, served)


@verb
def capture(
    context: Context,
    amount: Number,
    by: Cards = SELF,
    *,
    own_side: bool = False,
    off: Players | None = None,
    times: Number = 1,
) -> None:
    """Each of the creatures captures. If a pool can't serve them all, the active player says which are served.

    They take from the other side's pool, from their `own_side`, or `off` each of some players.
    Each of the `times` counts as a capture of its own (ability.for-each).
    """
    state, each_time = context.state, _at_least_zero(context, amount)
    wanted = each_time * _at_least_zero(context, times)
    if not wanted:
        if not each_time and (amount is THEIR_AEMBER or amount is YOUR_AEMBER):
            context.run.tell("nothing_counted", "aember.only-what-is-there", context.you, detail="empty_pool")
        else:
            tell_nothing_counted(context)
        context.did(0, False)
        return
    captors = targets_in_play(context, by)
    if off is None:
        # A creature used "as if it were yours" captures from your opponent.
        sides = {card: context.you if by is SELF else state.in_play[card] for card in captors}
        groups = [
            (side if own_side else 1 - side, [card for card in captors if sides[card] == side])
            for side in (state.active, 1 - state.active)
        ]
    elif not (groups := [(victim, captors) for victim in off.find(context)]):
        tell_condition_unmet(context)
    taken: Counter[Card] = Counter()
    for victim, group in groups:
        # A spread has already said who is served first.
        for card in group if by.name == "spread" else _served(context, group, wanted, victim):
            taken[card] += aember.capture(context.run, card, wanted, victim, each_time)
    due = wanted * sum(len(group) for _, group in groups)
    context.did(taken.total(), 0 < taken.total() == due, list(+taken))


@verb
def capture_from_either(context: Context, amount: int) -> None:
    """This creature captures from both pools together, as much as it can, in shares that the active player picks."""
    state, you = context.state, context.you
    if context.card not in state.in_play:
        return
    yours, theirs = state.sides[you].aember, state.sides[1 - you].aember
    total = min(amount, yours + theirs)
    own = context.run.ask("capture_own", "capture.own-side", range(max(0, total - theirs), min(total, yours) + 1))
    if own:
        aember.capture(context.run, context.card, own, you)
    if total > own or not total:
        aember.capture(context.run, context.card, total - own if total else amount, 1 - you)
    context.did(total, total == amount)


@verb
def capture_what_was_reaped(context: Context, by: Cards = SELF) -> None:
    """After a reap: only the Æmber that the reap itself gave, so a second captor finds nothing (ruling.sir-marrows)."""
    state, pool = context.state, context.state.sides[context.player]
    context.verb = "capture"
    if by is not SELF and not state.reaped_aember:
        tell_nothing_counted(context)
        return
    for card in targets_in_play(context, by):
        before = pool.aember
        aember.capture(context.run, card, state.reaped_aember, context.player)
        state.reaped_aember -= before - pool.aember


@verb
def gain_chains(context: Context, count: Number, who: Players = YOU) -> None:
    """As in `gain_chains(2)` or `gain_chains(1, OPPONENT)`."""
    if not (wanted := _at_least_zero(context, count)):
        tell_nothing_counted(context)
        return
    for player in who.find(context):
        drawing.gain_chains(context.run, player, wanted)


def cannot_steal(who: Players = OPPONENT) -> ConstantAbility:
    """With nobody named, your Æmber can't be stolen."""
    return prevents("stealing_aember", players=who)


def after_stealing(who: Players, effect: Effect) -> ConstantAbility:
    """After one of these players steals any Æmber: `THAT_MANY`."""
    return after("aember_stolen", effect, by=who)


def after_capturing(cards: Cards, effect: Effect) -> ConstantAbility:
    """After one of these creatures captures any Æmber."""
    return after("creature_captures", effect, cards)


def after_exalting(cards: Cards, effect: Effect, by: Players = YOU) -> ConstantAbility:
    """After each time that one of these creatures is exalted."""
    return after("creature_exalted", effect, cards, by)
