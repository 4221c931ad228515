"""Verbs that discard cards, which is always done one at a time (discard.one-at-a-time)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import drawing
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.rules.discard_order import in_discard_order
from kf_widgets.engine.terms import Cards, Context, Players, number
from kf_widgets.engine.vocabulary.selectors import YOU
from kf_widgets.engine.vocabulary.words import targets_of, verb
from kf_widgets.engine.vocabulary.zone_verbs import called_for

_RULE = "discard.owner-pile"


def _scraps(context: Context, cards: Sequence[Card]) -> bool:
    """Would discarding one of these resolve its "Scrap:" ability?"""
    in_hand = (context.state.active, "hand")
    return any("scrap" in card.printed.own and context.state.place.get(card) == in_hand for card in cards)


def _picked_afresh(context: Context, pick: Cards, count: int, among: Cards) -> Iterator[Card]:
    """Each card is picked only when the last discard, which may change the hand, is over."""
    run = context.run
    picked: list[Card] = []
    while len(picked) < count and (left := among.find(context)):
        if pick.name == "at_random":
            picked.append(run.pick_at_random(left))
        else:
            picked.append(run.ask("discard", "discard.one-at-a-time", left, amount=count - len(picked)))
        context.it, context.picked = tuple(picked), (*context.picked, picked[-1])
        yield picked[-1]
    if not picked:
        targets_of(context, pick)


def _in_a_chosen_order(context: Context, cards: Cards) -> Iterator[Card]:
    """A whole hand is discarded until it is empty, but no card twice: that could go on for ever."""
    state, run = context.state, context.run
    left = [card for card in targets_of(context, cards) if card in state.place]
    places = {card: state.place[card] for card in left}
    is_open = all(zone != "deck" for _, zone in places.values())  # the order is the player's to choose
    while left:
        if is_open and _scraps(context, left):
            different = list({card.likeness: card for card in left}.values())
            card = run.ask("discard_next", "discard.one-at-a-time", different)
            left.remove(card)
        else:
            if is_open and state.ordered_discards:
                left, is_open = in_discard_order(run, left), False
            card = left.pop(0)
        yield card
        if cards.name == "hand":
            arrivals = [each for each in cards.find(context) if each not in places]
            places |= {each: state.place[each] for each in arrivals}
            left += arrivals
        left = [each for each in left if state.place.get(each) == places[each]]


def _one_by_one(context: Context, cards: Cards) -> Iterator[Card]:
    if cards.name == "at_random":
        return _picked_afresh(context, cards, number(context, cards.args[1]), cards.args[0])
    if cards.name == "several" and _scraps(context, context.state.sides[context.state.active].hand):
        return _picked_afresh(context, cards, number(context, cards.args[0]), cards.args[1])
    return _in_a_chosen_order(context, cards)


@verb
def discard(context: Context, cards: Cards) -> None:
    """One at a time (discard.one-at-a-time)."""
    wanted, discarded = called_for(context, cards), []
    for card in _one_by_one(context, cards):
        if drawing.discard(context.run, card, _RULE):
            discarded.append(card)
        settle(context.run)
    context.did(len(discarded), len(discarded) >= wanted, discarded)


@verb
def discard_until(context: Context, wanted: Cards, whose: Players = YOU) -> None:
    """From the top of a deck. The card that stopped it becomes `IT`, and only then does it count as done."""
    found: Sequence[Card] = ()
    for player in whose.find(context):
        for card in context.state.sides[player].deck:
            drawing.discard(context.run, card, _RULE)
            if wanted.test(context, card):
                found = (card,)
                break
    context.it = found
    context.did(len(found), bool(found), found)
