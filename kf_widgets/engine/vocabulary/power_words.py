"""Words for power and armor: their values, their extremes, and setting them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextvars import ContextVar

from kf_widgets.engine import stats
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Amount, Cards, Context, Number, SetTo
from kf_widgets.engine.vocabulary.amounts import POWER, sum_of
from kf_widgets.engine.vocabulary.constants import constant
from kf_widgets.engine.vocabulary.picks import Pick, pick_cards
from kf_widgets.engine.vocabulary.selectors import CREATURES
from kf_widgets.engine.vocabulary.words import amount, found_by

# Of the card that a filter or a verb is looking at: all of its armor, used or not.
ARMOR = amount("armor", lambda context: stats.armor(context.state, context.candidate))

_being_worked_out: ContextVar[tuple[tuple[Amount, Card], ...]] = ContextVar("being_worked_out", default=())


def power_of(cards: Cards) -> Amount:
    """Their power together, as in `having(POWER < power_of(SELF))`. A card that has left play counts as it last was."""
    return sum_of(POWER, cards)


def highest_power(cards: Cards) -> Amount:
    """The power of the most powerful of the cards, or 0 if there are none."""

    def value(context: Context) -> int:
        return max((stats.power(context.state, card) for card in cards.find(context)), default=0)

    return amount("highest_power", value, cards)


def _extreme(name: str, best: Callable[[list[int]], int], cards: Cards) -> Cards:
    def find(context: Context) -> Sequence[Card]:
        powers = {card: stats.power(context.state, card) for card in cards.find(context)}
        record = best(list(powers.values())) if powers else 0
        return [card for card, power in powers.items() if power == record]

    return found_by(name, find, cards)


def most_powerful(cards: Cards) -> Cards:
    """All that tie for it (power.ties); wrap it in `one` where the card wants a single one."""
    return _extreme("most_powerful", max, cards)


def least_powerful(cards: Cards) -> Cards:
    """Those of the cards with the lowest power, as in `one(least_powerful(CREATURES))`."""
    return _extreme("least_powerful", min, cards)


def _ranked(name: str, places: int, sign: int) -> Pick:
    """The active player settles a tie for the last places (power.groups)."""

    def rank(context: Context) -> list[Card]:
        powers = {each: sign * stats.power(context.state, each) for each in CREATURES.find(context)}
        cut = min(sorted(powers.values(), reverse=True)[:places], default=0)
        sure = [each for each, power in powers.items() if power > cut]
        tied = [each for each, power in powers.items() if power == cut]
        return sure + pick_cards(context, tied, places - len(sure), places - len(sure))

    return Pick(rank, name, places)


def the_most_powerful(places: int) -> Pick:
    """That many creatures, counting down from the highest power."""
    return _ranked("the_most_powerful", places, 1)


def the_least_powerful(places: int) -> Pick:
    """That many creatures, counting up from the lowest power."""
    return _ranked("the_least_powerful", places, -1)


def power_is(cards: Cards, value: Number) -> ConstantAbility:
    """The creatures have this power, whatever else would change it."""
    return constant("power", cards, value=SetTo(value))


def armor_is(cards: Cards, value: Number) -> ConstantAbility:
    """The creatures have this armor, whatever else would change it."""
    return constant("armor", cards, value=SetTo(value))


def power_and_armor_switched(cards: Cards) -> ConstantAbility:
    """Each of the creatures has its armor as its power, and its power as its armor."""
    return constant("switched", cards)


def without_loops(inner: Amount) -> Amount:
    """For a number that two copies of a card could ask of each other for ever. Asked of itself, it is 0."""

    def value(context: Context) -> int:
        asked = _being_worked_out.get()
        if any(each is inner and card is context.card for each, card in asked):
            return 0
        mark = _being_worked_out.set((*asked, (inner, context.card)))
        try:
            return inner.value(context)
        finally:
            _being_worked_out.reset(mark)

    return amount("without_loops", value, inner)
