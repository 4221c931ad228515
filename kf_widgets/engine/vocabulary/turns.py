"""Words for the steps of a turn: waiting for one, skipping one, ending the turn and taking another."""

from __future__ import annotations

from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.memory import TurnStep
from kf_widgets.engine.rules.turn import SKIPPED_BY
from kf_widgets.engine.terms import Context, Effect, Players
from kf_widgets.engine.vocabulary.constants import constant
from kf_widgets.engine.vocabulary.selectors import EACH_PLAYER, OPPONENT, YOU
from kf_widgets.engine.vocabulary.triggers import after
from kf_widgets.engine.vocabulary.words import condition, verb

# The house that `choose_house` has named.
THAT_HOUSE_IS_ACTIVE = condition(
    "that_house_is_active", lambda context: context.house is not None and context.state.house == context.house
)


def at_start_of_your_turn(effect: Effect) -> ConstantAbility:
    """As in `at_start_of_your_turn(gain(1))`, which comes before a key is forged."""
    return after("turn_starts", effect, by=YOU)


def at_end_of_your_turn(effect: Effect) -> ConstantAbility:
    """As in `at_end_of_your_turn(heal(1, SELF))`."""
    return after("turn_ends", effect, by=YOU)


def at_start_of_their_turn(effect: Effect) -> ConstantAbility:
    """Of your opponent's, before they forge a key."""
    return after("turn_starts", effect, by=OPPONENT)


def at_end_of_their_turn(effect: Effect) -> ConstantAbility:
    """Of your opponent's."""
    return after("turn_ends", effect, by=OPPONENT)


def at_start_of_each_turn(effect: Effect) -> ConstantAbility:
    """The player whose turn it is is `THAT_PLAYER`."""
    return after("turn_starts", effect, by=EACH_PLAYER)


def at_end_of_each_turn(effect: Effect) -> ConstantAbility:
    """The player whose turn it is is `THAT_PLAYER`."""
    return after("turn_ends", effect, by=EACH_PLAYER)


def skips(step: TurnStep, who: Players) -> ConstantAbility:
    """The players skip their "forge", "ready" or "draw" step."""
    return constant(SKIPPED_BY[step], players=who)


@verb
def end_your_turn(context: Context) -> None:
    """Once all that is under way has resolved, and without the steps that are left."""
    context.state.turn_ending = True


@verb
def take_another_turn(context: Context) -> None:
    """The active player's, after this one."""
    context.state.extra_turns += 1
    context.run.tell("turn_gained", "turn.extra", context.state.active)
