"""Naming a house for an ability, and changing the active house in the middle of a turn."""

from __future__ import annotations

from kf_widgets.engine.memory import TurnRecord
from kf_widgets.engine.needs import any_card_says, printed_in, said_by
from kf_widgets.engine.rules.legality import houses
from kf_widgets.engine.run import Run
from kf_widgets.engine.state import State

# The houses of the first set, which every game offers.
ALWAYS_NAMEABLE = 7


def nameable(state: State) -> list[str]:
    """Those seven, each later house that this game's cards have or speak of, and always one that they don't."""
    known = {house for side in state.sides for house in side.houses}
    known.update(house for card in state.place for piece in (card, *card.physical) for house in piece.houses)
    known.update(*map(said_by, printed_in(state)), (side.token.house for side in state.sides if side.token))
    first, later = state.nameable_houses[:ALWAYS_NAMEABLE], state.nameable_houses[ALWAYS_NAMEABLE:]
    added = [house for house in later if house in known]
    if added and known.issuperset(first):
        added += [house for house in later if house not in known][:1]
    return [*first, *added]


def remember(state: State, house: str | None) -> None:
    """Each player's latest choice, where a card may forbid repeating it."""
    if any_card_says(state, "cannot_repeat_house"):
        others = [each for each in state.last_turn if (each.kind, each.player) != ("chose_house", state.active)]
        state.last_turn = (*others, TurnRecord("chose_house", state.active, None, (house,) if house else ()))


def change_active(run: Run, house: str) -> None:
    """It isn't a choice of house, so nothing that limits or awaits one applies."""
    state = run.state
    if house in houses.open_to(state):
        state.house = house
        run.tell("house_changed", "house.active-changes", state.active, detail=house)
    else:
        run.tell("house_kept", "house.active-changes", state.active, detail=house)
