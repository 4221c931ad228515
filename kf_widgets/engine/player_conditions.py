"""Being haunted and being overwhelmed: whether a game cares, and telling when either begins or ends."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from kf_widgets.engine.needs import any_card_says
from kf_widgets.engine.piles import who_is_haunted
from kf_widgets.engine.run import Run
from kf_widgets.engine.state import State
from kf_widgets.engine.stats import who_is_overwhelmed


class PlayerCondition(NamedTuple):
    rule: str
    words: tuple[str, ...]  # with which a card asks about it
    holds: Callable[[State], tuple[bool, bool]]  # of each player


PLAYER_CONDITIONS = {
    "haunted": PlayerCondition("discard.haunted", ("haunted", "they_are_haunted"), who_is_haunted),
    "overwhelmed": PlayerCondition("creature.overwhelmed", ("overwhelmed",), who_is_overwhelmed),
}
_ALL_WORDS = tuple(word for each in PLAYER_CONDITIONS.values() for word in each.words)


def game_cares(state: State, name: str) -> bool:
    return any_card_says(state, *PLAYER_CONDITIONS[name].words)


def watch_conditions(run: Run) -> None:
    """Note how they stand as an action begins."""
    state = run.state
    if not state.words.isdisjoint(_ALL_WORDS):
        run.conditions_at = state.place
        for name, condition in PLAYER_CONDITIONS.items():
            if not state.words.isdisjoint(condition.words):
                run.conditions[name] = condition.holds(state)


def tell_changed_conditions(run: Run) -> None:
    run.conditions_at = run.state.place
    for name, before in run.conditions.items():
        condition = PLAYER_CONDITIONS[name]
        if (now := condition.holds(run.state)) != before:
            run.conditions[name] = now
            for player in (0, 1):
                if now[player] != before[player]:
                    run.tell(name if now[player] else f"no_longer_{name}", condition.rule, player)
