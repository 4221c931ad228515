"""Words that compare cards by a feature: their house, type, power, name or traits."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from kf_widgets.engine.cards import Card
from kf_widgets.engine.features import values_of
from kf_widgets.engine.memory import Feature
from kf_widgets.engine.terms import Amount, Cards, Context, Number, number
from kf_widgets.engine.vocabulary.picks import Pick
from kf_widgets.engine.vocabulary.selectors import IT
from kf_widgets.engine.vocabulary.words import amount, such_that


def _tally(context: Context, feature: Feature, cards: Sequence[Card]) -> Counter[str]:
    return Counter(value for card in cards for value in values_of(context.state, card, feature))


def sharing(feature: Feature, cards: Cards) -> Cards:
    """The cards that are like one of these, as in `CREATURES & sharing("house", IT)`. A card is like itself."""

    def test(context: Context, card: Card) -> bool:
        theirs = _tally(context, feature, cards.find(context))
        return any(value in theirs for value in values_of(context.state, card, feature))

    return such_that("sharing", test, feature, cards)


SHARING_A_TRAIT = such_that("sharing_a_trait", sharing("trait", IT).test)


def count_different(feature: Feature, cards: Cards) -> Amount:
    """How many different values the cards have, as in `count_different("power", FRIENDLY_CREATURES)`."""
    return amount("count_different", lambda context: len(_tally(context, feature, cards.find(context))), feature, cards)


def houses_among(cards: Cards) -> Amount:
    """How many different houses the cards belong to."""
    return amount("houses", count_different("house", cards).value, cards)


def most_alike(feature: Feature, cards: Cards) -> Amount:
    """The size of the largest group that is alike, so `most_alike("house", THOSE) >= 2` if two share a house."""

    def value(context: Context) -> int:
        return max(_tally(context, feature, cards.find(context)).values(), default=0)

    return amount("most_alike", value, feature, cards)


def one_of_each(feature: Feature, cards: Cards) -> Pick:
    """A card for each value, as in `one_of_each("type", DISCARD)`. One with two houses can be picked for both."""

    def choose(context: Context) -> Sequence[Card]:
        values = {card: values_of(context.state, card, feature) for card in cards.find(context)}
        picked: list[Card] = []
        wanted = sorted({value for own in values.values() for value in own})
        for value in wanted:
            options = [card for card, own in values.items() if value in own]
            left = len(wanted) - len(picked)
            picked.append(context.run.ask(context.verb, "ability.for-each", options, amount=left, picked=tuple(picked)))
        return picked

    return Pick(choose, "one_of_each", feature, cards)


def all_different(feature: Feature, count: Number, cards: Cards, or_fewer: bool = False) -> Pick:
    """That many cards, no two of them alike, as in `all_different("type", 2, DISCARD)`."""

    def choose(context: Context) -> Sequence[Card]:
        left, wanted = cards.find(context), number(context, count)
        picked: list[Card] = []
        while left and len(picked) < wanted:
            options: list[Any] = [*left, "done"] if or_fewer else [*left]
            rule = "ability.up-to" if or_fewer else "choice.active-player"
            answer = context.run.ask(context.verb, rule, options, amount=wanted - len(picked), picked=tuple(picked))
            if answer == "done":
                break
            picked.append(answer)
            left = [card for card in left if card not in picked and _can_differ(context, feature, [*picked, card])]
        return picked

    return Pick(choose, "all_different", feature, count, cards, or_fewer)


def _can_differ(context: Context, feature: Feature, cards: Sequence[Card], taken: Sequence[str] = ()) -> bool:
    """A card with two houses can stand for either."""
    if not cards:
        return True
    free = (value for value in values_of(context.state, cards[0], feature) if value not in taken)
    return any(_can_differ(context, feature, cards[1:], (*taken, value)) for value in free)
