"""Words for houses: which a card belongs to, and which is active."""

from __future__ import annotations

from kf_widgets.engine import stats
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import house_choice
from kf_widgets.engine.terms import Cards, Context, Effect, HouseChange, Number, Players, number
from kf_widgets.engine.vocabulary.constants import constant
from kf_widgets.engine.vocabulary.words import amount, such_that, targets_of, verb

OF_THAT_HOUSE = such_that("that_house", lambda context, card: context.house in stats.houses(context.state, card))


def of_house(house: str) -> Cards:
    """The cards of a house, as in `of_house("Mars")`."""
    return such_that("house", lambda context, card: house in stats.houses(context.state, card), house)


BROBNAR, DIS, LOGOS, MARS = of_house("brobnar"), of_house("dis"), of_house("logos"), of_house("mars")
SANCTUM, SHADOWS, UNTAMED = of_house("sanctum"), of_house("shadows"), of_house("untamed")

SAURIAN, STAR_ALLIANCE, UNFATHOMABLE = of_house("saurian"), of_house("star-alliance"), of_house("unfathomable")
EKWIDON, GEISTOID, SKYBORN = of_house("ekwidon"), of_house("geistoid"), of_house("skyborn")
REDEMPTION, OUBOROS = of_house("redemption"), of_house("ouboros")

OF_ACTIVE_HOUSE = such_that(
    "of_active_house", lambda context, card: context.state.house in stats.houses(context.state, card)
)


def _neighbors_of_its_house(context: Context, card: Card) -> int:
    state = context.state
    own = set(stats.houses(state, card))
    return sum(not own.isdisjoint(stats.houses(state, each)) for each in stats.neighbors(state, card))


# Of the creature that a filter or a verb is looking at.
NEIGHBORS_OF_ITS_HOUSE = amount(
    "neighbors_of_its_house", lambda context: _neighbors_of_its_house(context, context.candidate)
)
# The creatures with a neighbor that shares no house with them.
UNLIKE_A_NEIGHBOR = such_that(
    "unlike_a_neighbor",
    lambda context, card: _neighbors_of_its_house(context, card) < len(stats.neighbors(context.state, card)),
)
# The creatures that share a house with one neighbor at least, or with both.
LIKE_A_NEIGHBOR = such_that("like_a_neighbor", lambda context, card: _neighbors_of_its_house(context, card) > 0)
LIKE_BOTH_NEIGHBORS = such_that(
    "like_both_neighbors", lambda context, card: _neighbors_of_its_house(context, card) == 2
)


def of_house_with(least: Number, cards: Cards) -> Cards:
    """The cards of any house that has that many of these, as in `CREATURES & of_house_with(3, CREATURES)`."""

    def test(context: Context, card: Card) -> bool:
        among = [stats.houses(context.state, each) for each in cards.find(context)]
        wanted = number(context, least)
        return any(sum(house in each for each in among) >= wanted for house in stats.houses(context.state, card))

    return such_that("of_house_with", test, least, cards)


def _houses_of(context: Context, cards: Cards) -> list[str]:
    found = targets_of(context, cards)
    return list(dict.fromkeys(house for card in found for house in stats.houses(context.state, card)))


def with_house_of(cards: Cards, then: Effect) -> Effect:
    """The card's house is "that house" for what follows. If it has several, the active player picks one."""

    def resolve(context: Context) -> None:
        if houses := _houses_of(context, cards):
            context.house = context.run.ask("house", "icon.house", houses)
            then.resolve(context)

    return Effect(resolve, "with_house_of", cards, then)


def for_each_house_of(cards: Cards, then: Effect) -> Effect:
    """What follows is done for each house of the cards, as in `for_each_house_of(IT, this_turn(must_choose(YOU)))`."""

    def resolve(context: Context) -> None:
        for house in _houses_of(context, cards):
            context.house = house
            then.resolve(context)

    return Effect(resolve, "for_each_house_of", cards, then)


def with_active_house(then: Effect) -> Effect:
    """The house that is active now is "that house" for what follows, and for the lasting effects that it sets up."""

    def resolve(context: Context) -> None:
        context.house = context.state.house
        if context.house:
            then.resolve(context)

    return Effect(resolve, "with_active_house", then)


@verb
def activate_that_house(context: Context) -> None:
    """It becomes the active house, as in `with_house_of(IT, activate_that_house())`."""
    assert context.house
    house_choice.change_active(context.run, context.house)


def must_choose(who: Players, house: str | None = None) -> ConstantAbility:
    """With no house named, the one that was chosen for the lasting effect."""
    return constant("must_choose", players=who, value=house)


def cannot_choose_it(who: Players) -> ConstantAbility:
    """The players can't choose the house that `choose_house` has named."""
    return constant("cannot_choose", players=who)


def cannot_repeat_house(who: Players) -> ConstantAbility:
    """The players can't choose the house that they chose on their last turn."""
    return constant("cannot_repeat_house", players=who)


def belongs_to(cards: Cards, house: str | None = None) -> ConstantAbility:
    """With no house named, the active one."""
    return constant("house", cards, value=house)


def belongs_to_that_house(cards: Cards) -> ConstantAbility:
    """For a lasting effect: the house that was named for it takes the place of their own."""
    change = HouseChange(lambda context, own: (context.house,) if context.house else own, "that_house_only")
    return constant("house", cards, value=change)


def also_belongs_to(cards: Cards, house: str | None = None) -> ConstantAbility:
    """They keep their other houses. With no house named, the one that was named for the lasting effect."""

    def change(context: Context, own: tuple[str, ...]) -> tuple[str, ...]:
        added = house or context.house
        return own if added is None or added in own else (*own, added)

    return constant("house", cards, value=HouseChange(change, "also", house))


def belongs_to_every_house(cards: Cards) -> ConstantAbility:
    """The cards are of all houses at once."""

    def change(context: Context, own: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*own, *context.state.nameable_houses)))

    return constant("house", cards, value=HouseChange(change, "every_house"))
