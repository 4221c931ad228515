"""Being haunted and being overwhelmed: whether a game cares, and telling when either begins or ends."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from kf_widgets.engine.needs import any_card_says
from kf_widgets.engine.piles import is_haunted
from kf_widgets.engine.run import Run
from kf_widgets.engine.state import State
from kf_widgets.engine.stats import is_overwhelmed


class PlayerCondition(NamedTuple):
    rule: str
    words: tuple[str, ...]  # with which a card asks about it
    holds: Callable[[State, int], bool]


PLAYER_CONDITIONS = {
    "haunted": PlayerCondition("discard.haunted", ("haunted", "they_are_haunted"), is_haunted),
    "overwhelmed": PlayerCondition("creature.overwhelmed", ("overwhelmed",), is_overwhelmed),
}


def game_cares(state: State, name: str) -> bool:
    return any_card_says(state, *PLAYER_CONDITIONS[name].words)


def watch_conditions(run: Run) -> None:
    """Note how they stand as an action begins."""
    for name, condition in PLAYER_CONDITIONS.items():
        if game_cares(run.state, name):
            run.conditions |= {(name, player): condition.holds(run.state, player) for player in (0, 1)}


def tell_changed_conditions(run: Run) -> None:
    for (name, player), before in run.conditions.items():
        condition = PLAYER_CONDITIONS[name]
        if (now := condition.holds(run.state, player)) != before:
            run.conditions[name, player] = now
            run.tell(name if now else f"no_longer_{name}", condition.rule, player)
