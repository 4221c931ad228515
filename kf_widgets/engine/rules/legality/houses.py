"""Which house may be chosen."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine import stats
from kf_widgets.engine.abilities import Aspect
from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Refusal
from kf_widgets.engine.rules.legality.common import Refusals
from kf_widgets.engine.sources import applying, index
from kf_widgets.engine.state import State


def open_to(state: State) -> list[str]:
    """The houses of the active player's deck, and of the cards that they control."""
    side = state.sides[state.active]
    cards = [card for card, player in state.in_play.items() if player == state.active]
    as_printed = "house" not in (constants := index(state)) and not constants.faces
    of_cards = {card.houses if as_printed else stats.houses(state, card) for card in cards}
    # A card of all houses is no stranger to the deck, and opens none.
    controlled = {house for houses in of_cards if len(houses) < len(state.nameable_houses) for house in houses}
    return [*side.houses, *sorted(controlled.difference(side.houses))]


def _ordering(state: State, aspect: Aspect, houses: Sequence[str | None]) -> list[Card]:
    """The cards that bar, or demand, one of these houses."""
    orders = applying(state, aspect, player=state.active)
    return [each.source.origin for each in orders if (each.source.value or each.house) in houses]


def _repeats(state: State, house: str | None) -> list[Card]:
    """The cards that bar this house because the player chose it on their last turn."""
    if not any(
        each.kind == "chose_house" and each.player == state.active and house in each.houses for each in state.last_turn
    ):
        return []
    return [each.source.origin for each in applying(state, "cannot_repeat_house", player=state.active)]


def choosable(state: State) -> list[str]:
    """A ban beats an order, and an order to choose a house that isn't open is ignored."""
    houses, constants = open_to(state), index(state)
    if "cannot_choose" in constants:
        houses = [house for house in houses if not _ordering(state, "cannot_choose", (house,))]
    if "cannot_repeat_house" in constants:
        houses = [house for house in houses if not _repeats(state, house)]
    if "must_choose" in constants:
        houses = [house for house in houses if _ordering(state, "must_choose", (house,))] or houses
    return houses


def against(state: State, house: str | None) -> Refusals:
    houses = choosable(state)
    if state.step != "house":
        return (Refusal("house_already_chosen", "house.choose"),)
    if house in houses or (house is None and not houses):
        return ()
    if house not in open_to(state):
        return (Refusal("not_your_house", "house.choose"),)
    if bars := _ordering(state, "cannot_choose", (house,)) + _repeats(state, house):
        return tuple(Refusal("cannot_choose", "ability.cannot-beats-must", card) for card in bars)
    return tuple(Refusal("must_choose", "house.must-choose", card) for card in _ordering(state, "must_choose", houses))
