"""What may be so of a player in some games: the tide being high or low, being haunted, being overwhelmed."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from kf_widgets.engine import stats
from kf_widgets.engine.piles import HAUNTING_PILE, is_haunted
from kf_widgets.engine.player_conditions import PLAYER_CONDITIONS, game_cares
from kf_widgets.engine.state import State
from kf_widgets.text.language import say

RULES_OF_CONDITIONS = {"tide": "tide.high-and-low"} | {name: each.rule for name, each in PLAYER_CONDITIONS.items()}


class ConditionView(NamedTuple):
    """`n` is the player's number that decides it, and `of` what that is measured against."""

    id: Literal["tide", "haunted", "overwhelmed"]
    state: Literal["on", "off", "neutral"]
    n: int = 0
    of: int = 0

    @property
    def name(self) -> str:
        return say(f"table.{self.id}.{self.state}")

    @property
    def meaning(self) -> str:
        by_a_card = self.id == "haunted" and self.state == "on" and self.n < self.of
        return say(f"table.{self.id}.{'by_a_card' if by_a_card else self.state}_means", n=self.n, of=self.of)

    @property
    def rule(self) -> str:
        return RULES_OF_CONDITIONS[self.id]


def conditions_of(state: State, player: int) -> Iterator[ConditionView]:
    side, other = state.sides[player], state.sides[1 - player]
    if state.tide is not None:
        yield ConditionView("tide", "neutral" if state.tide == "neutral" else "on" if state.tide == player else "off")
    if game_cares(state, "haunted"):
        haunted = is_haunted(state, player)
        yield ConditionView("haunted", "on" if haunted else "off", len(side.discard), HAUNTING_PILE)
    if game_cares(state, "overwhelmed"):
        lines = len(side.battleline), len(other.battleline)
        yield ConditionView("overwhelmed", "on" if stats.is_overwhelmed(state, player) else "off", *lines)
