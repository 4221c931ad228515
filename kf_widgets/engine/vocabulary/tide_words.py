"""Words for the tide."""

from __future__ import annotations

from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.rules import tide
from kf_widgets.engine.terms import Context, Effect, Players
from kf_widgets.engine.vocabulary.constants import constant
from kf_widgets.engine.vocabulary.selectors import YOU
from kf_widgets.engine.vocabulary.triggers import after
from kf_widgets.engine.vocabulary.words import condition, verb

# For you. A neutral tide is neither.
HIGH_TIDE = condition("high_tide", lambda context: context.state.tide == context.you)
LOW_TIDE = condition("low_tide", lambda context: context.state.tide == 1 - context.you)


@verb
def raise_tide(context: Context, who: Players = YOU) -> None:
    """With no chains to take for it."""
    for player in who.find(context):
        raised = tide.raise_tide(context.run, player)
        context.did(int(raised), raised)


@verb
def reset_tide(context: Context) -> None:
    """The tide becomes neutral."""
    tide.reset(context.run)


def cannot_raise_tide(who: Players) -> ConstantAbility:
    """Neither for chains nor through a card."""
    return constant("cannot_raise_tide", players=who)


def after_raising_tide(who: Players, effect: Effect) -> ConstantAbility:
    """Whoever raised it is `THAT_PLAYER`."""
    return after("tide_raised", effect, by=who)
