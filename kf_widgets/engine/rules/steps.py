"""Going from one step of a turn to the next, and the steps that abilities have a player skip."""

from __future__ import annotations

from kf_widgets.engine.abilities import Aspect
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import TurnStep

SKIPPED_BY: dict[TurnStep, Aspect] = {"forge": "skips_forge", "ready": "skips_ready", "draw": "skips_draw"}


def is_skipped(run: Run, step: TurnStep) -> bool:
    """If the active player skips the step, the log says why."""
    player = run.state.active
    if skips := applying(run.state, SKIPPED_BY[step], player=player):
        rule = "forge.prevented" if step == "forge" else "turn.skipped-step"
        run.tell(f"{step}_skipped", rule, player, (skips[0].source.origin,))
    return bool(skips)
