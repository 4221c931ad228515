"""The tide, which is high for one player and low for the other, or neutral. Not every game has it."""

from __future__ import annotations

from kf_widgets.engine import timing
from kf_widgets.engine.memory import TriggerEvent
from kf_widgets.engine.rules import drawing
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying

CHAINS_FOR_THE_TIDE = 3


def raise_tide(run: Run, player: int) -> bool:
    """If it can't be raised, the log says why."""
    state = run.state
    if state.tide is None:
        run.tell("no_tide", "tide.high-and-low", player)
    elif state.tide == player:
        run.tell("tide_already_high", "tide.raise", player)
    elif bars := applying(state, "cannot_raise_tide", player=player):
        run.tell("tide_barred", "ability.cannot-beats-must", player, (bars[0].source.origin,))
    else:
        state.tide = player
        run.tell("tide_raised", "tide.raise", player)
        settle(run)
        timing.window(run, TriggerEvent("tide_raised", player))
        return True
    return False


def raise_for_chains(run: Run) -> None:
    raise_tide(run, run.state.active)
    drawing.gain_chains(run, run.state.active, CHAINS_FOR_THE_TIDE)


def reset(run: Run) -> None:
    state = run.state
    if state.tide is not None:
        state.tide = "neutral"
    run.tell("tide_reset" if state.tide else "no_tide", "tide.high-and-low", state.active)
