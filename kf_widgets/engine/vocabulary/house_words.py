"""Words for houses: which a card belongs to, and which is active."""

from __future__ import annotations

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary.selectors import of_house
from kf_widgets.engine.vocabulary.words import such_that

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


# The creatures that share a house with one neighbor at least, or with both.
LIKE_A_NEIGHBOR = such_that("like_a_neighbor", lambda context, card: _neighbors_of_its_house(context, card) > 0)
LIKE_BOTH_NEIGHBORS = such_that(
    "like_both_neighbors", lambda context, card: _neighbors_of_its_house(context, card) == 2
)
