"""Verbs for cards in play: damage, healing and destruction."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import damage, destruction
from kf_widgets.engine.rules.damage import Hit
from kf_widgets.engine.terms import Cards, Context, Number
from kf_widgets.engine.vocabulary.picks import pick_cards
from kf_widgets.engine.vocabulary.selectors import SELF
from kf_widgets.engine.vocabulary.words import number_for, targets_in_play, targets_of, tell_nothing_counted, verb


def land_hits(context: Context, hits: Sequence[Hit]) -> None:
    """Deal them all at once, and note what that did for the ability's later words."""
    context.damaged, destroyed = damage.land(context.run, hits)
    context.destroyed = [card for card in destroyed if any(hit.target is card for hit in hits)]


def deal_at_once(context: Context, hits: Mapping[Card, int], rule: str = "damage.tokens", pierce: bool = False) -> None:
    land_hits(context, [Hit(card, amount, context.card, rule, pierces=pierce) for card, amount in hits.items()])


@verb
def deal(context: Context, amount: Number, to: Cards, *, splash: int = 0, ignore_armor: bool = False) -> None:
    """Deal damage to each of the creatures, and `splash` to their neighbors, as in `deal(2, one(CREATURES))`."""
    hits: Counter[Card] = Counter()
    for card in targets_in_play(context, to):
        hits[card] += number_for(context, amount, card)
        for neighbor in stats.neighbors(context.state, card) if splash else ():
            hits[neighbor] += splash
    if hits and not hits.total():
        tell_nothing_counted(context)
    deal_at_once(context, hits, "damage.splash" if splash else "damage.tokens", ignore_armor)


def _heal(context: Context, cards: Cards, amount: int | None) -> None:
    targets = targets_in_play(context, cards)
    hurt = [card for card in targets if card in context.state.damage]
    healed = sum(damage.heal(context.run, card, amount) for card in hurt or targets[:1])
    context.did(healed, bool(targets), hurt)


@verb
def heal(context: Context, amount: int, cards: Cards) -> None:
    """Take this much damage off each of the creatures, as in `heal(2, SELF)`."""
    _heal(context, cards, amount)


@verb
def fully_heal(context: Context, cards: Cards) -> None:
    """Take all damage off each of the creatures."""
    _heal(context, cards, None)


@verb
def heal_up_to(context: Context, most: int, cards: Cards) -> None:
    """The active player decides how much damage to take off."""
    context.did(0, False)
    for card in targets_in_play(context, cards):
        amounts = range(min(most, context.state.damage.get(card, 0)), -1, -1)
        context.did(damage.heal(context.run, card, context.run.ask("heal_amount", "ability.up-to", amounts)), True)


def targets_to_change(context: Context, cards: Cards, changes: Callable[[Card], bool]) -> list[Card]:
    """The targets of a verb that sets a status. It counts as done only to those that aren't so already."""
    targets = targets_in_play(context, cards)
    changed = [card for card in dict.fromkeys(targets) if changes(card)]
    context.did(len(changed), bool(targets) and len(changed) == len(targets), changed)
    return targets


@verb
def destroy(context: Context, cards: Cards) -> None:
    """Destroy cards in play, all at once, as in `destroy(ENEMY_CREATURES & DAMAGED)`."""
    targets = targets_of(context, cards)
    destroyed = destruction.destroy(context.run, dict.fromkeys(targets, "timing.destroy"))
    context.destroyed = destroyed
    context.did(len(destroyed), bool(targets) and len(destroyed) == len(targets), destroyed)


def redistribute(context: Context, token: str, player: int, kind: str, rule: str, among: Cards | None = None) -> None:
    """Gather one kind of token from a battleline, or from `among` other cards, and lay them out again one by one."""
    line = context.state.sides[player].battleline if among is None else among.find(context)
    gathered = sum(context.state.holding(token).get(card, 0) for card in line)
    if gathered:
        shares = Counter(pick_cards(context, line, gathered, gathered, repeats=True))
        for card in line:
            context.state.set_tokens(token, card, shares[card])
        context.run.tell(kind, rule, player, list(shares), gathered)


DESTROY_SELF = destroy(SELF)
