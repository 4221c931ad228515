"""Long work that goes in steps. While a widget has this part, its page (work.js) sends "work" for each next step, and
offers to send "stop_work". So Python is never busy for long, and nothing goes on once the page is left.
"""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic

from kf_widgets.text.language import say
from kf_widgets.widgets.base.base_widget import Parts

STEP_SECONDS = 0.3


def step_timer() -> Callable[[], bool]:
    """Tells whether the step that begins now has had its time."""
    until = monotonic() + STEP_SECONDS
    return lambda: monotonic() >= until


def work_parts(step: int, share: float, text: str) -> Parts:
    """`step` must differ after each step. `share` goes from 0 to 1, and `text` says the same in words."""
    return {"work": {"step": step, "share": share, "text": text, "stop": say("simulation.stop")}}
