"""Naming a house for an ability, and changing the active house in the middle of a turn."""

from __future__ import annotations

from kf_widgets.engine.memory import TurnRecord
from kf_widgets.engine.needs import any_card_says, houses_at_hand
from kf_widgets.engine.run import Run
from kf_widgets.engine.state import State

# The houses of the first set, which every game offers.
ALWAYS_NAMEABLE = 7


def nameable(state: State) -> list[str]:
    """Those seven, each later house that this game's cards have or speak of, and always one that they don't."""
    known = houses_at_hand(state)
    first, later = state.nameable_houses[:ALWAYS_NAMEABLE], state.nameable_houses[ALWAYS_NAMEABLE:]
    added = [house for house in later if house in known]
    if added and known.issuperset(first):
        added += [house for house in later if house not in known][:1]
    return [*first, *added]


def _note_choice(state: State) -> None:
    """Only where a card may forbid repeating it."""
    if any_card_says(state, "cannot_repeat_house") and all(each.kind != "chose_house" for each in state.this_turn):
        state.this_turn += (TurnRecord("chose_house", state.active, None, (state.house,) if state.house else ()),)


def latest_choices(state: State) -> list[TurnRecord]:
    """As a turn ends, the house that each player chose last."""
    _note_choice(state)
    others = [record for record in state.last_turn if record.player != state.active]
    return [record for record in (*others, *state.this_turn) if record.kind == "chose_house"]


def change_active(run: Run, house: str) -> None:
    """It isn't a choice of house, so nothing that limits or awaits one applies."""
    if run.state.step == "forge":
        run.tell("no_house_to_change", "house.active-changes", run.state.active)
        return
    _note_choice(run.state)
    run.state.house = house
    run.tell("house_changed", "house.active-changes", run.state.active, detail=house)
