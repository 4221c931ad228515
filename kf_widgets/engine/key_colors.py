"""Which of a player's keys are forged (key.colors). Only a game with a card that cares keeps track."""

from __future__ import annotations

from typing import Literal, get_args

from kf_widgets.engine.needs import any_card_says
from kf_widgets.engine.records import Contribution, Ledger
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import State

KeyColor = Literal["red", "blue", "yellow"]
KEY_COLORS: tuple[KeyColor, ...] = get_args(KeyColor)


def colors_matter(state: State) -> bool:
    return any_card_says(state, *KEY_COLORS, "forged_colors", "color_in_common", "color_cost")


def forged_colors(state: State, player: int) -> tuple[str, ...]:
    """The oldest first. Keys that were set out by number alone take the first colors that are free."""
    side = state.sides[player]
    return (*side.key_colors, *(color for color in KEY_COLORS if color not in side.key_colors))[: side.keys]


def unforged_colors(state: State, player: int) -> list[str]:
    forged = forged_colors(state, player)
    return [color for color in KEY_COLORS if color not in forged]


def shown_colors(state: State, player: int) -> tuple[str, ...]:
    """The colors of the forged keys, in a game that has given them any."""
    side = state.sides[player]
    return forged_colors(state, player) if side.keys and (side.key_colors or colors_matter(state)) else ()


def cost_of_color(state: State, player: int, color: str | None, ledger: Ledger) -> int:
    """What abilities add to the cost of this color's key, or with none named, of the cheapest that is left."""
    sources = [each.source for each in applying(state, "color_cost", player=player)]
    by_color = [
        [Contribution("change", source.value[1], source, "key_cost") for source in sources if source.value[0] == each]
        for each in ([color] if color else unforged_colors(state, player))
    ]
    cheapest = min(by_color, key=lambda parts: sum(part.amount for part in parts), default=[])
    if ledger is not None:
        ledger += cheapest
    return sum(part.amount for part in cheapest)
