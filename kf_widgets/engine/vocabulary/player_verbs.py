"""Words for the tide and for prophecies."""

from __future__ import annotations

from kf_widgets.engine.rules import player_moves
from kf_widgets.engine.terms import Context, Players
from kf_widgets.engine.vocabulary.selectors import YOU
from kf_widgets.engine.vocabulary.words import condition, verb

HIGH_TIDE = condition("high_tide", lambda context: context.state.tide == context.you)
LOW_TIDE = condition("low_tide", lambda context: context.state.tide == 1 - context.you)


@verb
def raise_tide(context: Context, who: Players = YOU) -> None:
    for player in who.find(context):
        player_moves.raise_tide(context.run, player)


@verb
def fulfill(context: Context) -> None:
    """This prophecy."""
    player_moves.fulfill(context.run, context.card)
