"""Words that have the active player, or chance, pick from a set of cards. What is picked becomes `IT`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any, NoReturn

from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Cards, Context, Find, Number, number
from kf_widgets.engine.vocabulary.words import is_hidden, tell_none_picked


class Declined(Exception):
    """The player has turned down a "may" by picking nothing."""


class Pick(Cards):
    def __init__(self, choose: Callable[[Context], Sequence[Card]], name: str, *args: Any) -> None:
        def find(context: Context) -> Sequence[Card]:
            context.it = picked = choose(context)
            context.picked = (*context.picked, *picked)
            for card in picked:
                if context.state.zone(card) == "hand":
                    context.state.find_afresh(card)
            return picked

        super().__init__(lambda context, card: card in context.it, find, name, *args)


def as_they_lie(context: Context, zones: Collection[str], find: Find) -> Sequence[Card]:
    """A card that has just gone from play to one of these piles is found there for what it is, not for what it was."""
    state = context.state
    if arrivals := [card for card in state.last_seen if state.zone(card) in zones]:
        context.state = state.copy()
        for card in arrivals:
            context.state.find_afresh(card)
        context.state.reread_cards()
    found = find(context)
    context.state = state
    return found


def one(cards: Cards) -> Pick:
    """The active player picks one of the cards, as in `destroy(one(CREATURES))`."""
    from_hidden_zone = is_hidden(cards)
    piles = {"hand", "discard"}.intersection(term.name for term in cards.walk())

    def pick_none(context: Context, kind: str, rule: str, player: int) -> NoReturn:
        if from_hidden_zone:
            tell_none_picked(context, "ability.mandatory")
        else:
            (context.run.tell_once if kind == "no_target" else context.run.tell)(kind, rule, player)
        raise Declined

    def choose(context: Context) -> Sequence[Card]:
        options: list[Any] = list(as_they_lie(context, piles, cards.find) if piles else cards.find(context))
        optional, context.may_decline = context.may_decline, False
        if not optional:
            return (context.run.ask(context.verb, "choice.active-player", options),) if options else ()
        if not options:
            pick_none(context, "no_target", "ability.do-as-much", context.you)
        options.append("skip")
        answer = context.run.ask(context.verb, "ability.mandatory", options)
        if answer == "skip":
            pick_none(context, "declined", "ability.mandatory", context.state.active)
        return (answer,)

    return Pick(choose, "one", cards)


def pick_cards(context: Context, cards: Sequence[Card], least: int, most: int, repeats: bool = False) -> list[Card]:
    """Pick cards one at a time where their order doesn't count.

    A search need only try them in the order of the list, so the others are offered after the distinct answers.
    """
    if not cards or (not repeats and least >= len(cards)):
        return list(cards)
    picked: list[Card] = []
    start = 0
    while len(picked) < most and (repeats or len(picked) < len(cards)):
        room = len(cards) if repeats else len(cards) - max(0, least - len(picked) - 1)
        distinct: list[Any] = [*cards[start:room]]
        others = [*cards[:start], *cards[max(start, room) :]]
        if picked and not repeats:
            distinct, others = ([card for card in each if card not in picked] for each in (distinct, others))
        if len(picked) >= least:
            distinct.append("done")
        answer = context.run.ask(
            context.verb,
            "ability.for-each" if repeats else "choice.active-player" if least else "ability.up-to",
            distinct + others,
            amount=(most if repeats else min(most, len(cards))) - len(picked),
            picked=tuple(picked),
            distinct=len(distinct),
        )
        if answer == "done":
            break
        picked.append(answer)
        start = max(start, cards.index(answer))
    return picked


def several(count: Number, cards: Cards) -> Pick:
    """That many different cards, or as many as there are."""

    def choose(context: Context) -> Sequence[Card]:
        wanted = number(context, count)
        return pick_cards(context, cards.find(context), wanted, wanted)

    return Pick(choose, "several", count, cards)


def up_to(count: Number, cards: Cards) -> Pick:
    """That many different cards or fewer, as in `exhaust(up_to(3, CREATURES))`."""
    return Pick(
        lambda context: pick_cards(context, cards.find(context), 0, number(context, count)), "up_to", count, cards
    )


def any_number(cards: Cards) -> Pick:
    """As many of the cards as the active player likes, or none."""

    def choose(context: Context) -> Sequence[Card]:
        found = cards.find(context)
        return pick_cards(context, found, 0, len(found))

    return Pick(choose, "any_number", cards)


def spread(times: Number, cards: Cards) -> Pick:
    """One card each time, the same or another (ability.for-each)."""

    def choose(context: Context) -> Sequence[Card]:
        wanted = number(context, times)
        return pick_cards(context, cards.find(context), wanted, wanted, repeats=True)

    return Pick(choose, "spread", times, cards)


def at_random(cards: Cards, count: Number = 1) -> Pick:
    """Chance picks, as in `discard(at_random(THEIR_HAND))`."""

    def choose(context: Context) -> Sequence[Card]:
        left = list(cards.find(context))
        return [
            left.pop(left.index(context.run.pick_at_random(left)))
            for _ in range(min(number(context, count), len(left)))
        ]

    return Pick(choose, "at_random", cards, count)


def from_one_pile(**piles: Cards) -> Pick:
    """Name a pile without seeing what it would give. The keywords are the answers."""

    def choose(context: Context) -> Sequence[Card]:
        return piles[context.run.ask("pile", "choice.active-player", list(piles))].find(context)

    return Pick(choose, "from_one_pile", *piles.values())
