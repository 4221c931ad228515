"""Long work that goes in steps. While a widget has this part, its page (work.js) sends "work" for each next step, and
offers to send "stop_work". So Python is never busy for long, and nothing goes on once the page is left.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from time import monotonic

from kf_widgets.text.language import say, settings
from kf_widgets.widgets.base.base_widget import Parts

STEP_SECONDS = 0.3
# A letter that is typed meanwhile waits for the step to end.
_UNSEEN_STEP_SECONDS = 0.1


def step_timer(unseen: bool = False) -> Callable[[], bool]:
    """Tells whether the step that begins now has had its time."""
    until = monotonic() + (_UNSEEN_STEP_SECONDS if unseen else STEP_SECONDS)
    return lambda: monotonic() >= until


def work_parts(step: int, share: float, text: str) -> Parts:
    """`step` must differ after each step. `share` goes from 0 to 1, and `text` says the same in words."""
    return {"work": {"step": step, "share": share, "text": text, "stop": say("simulation.stop")}}


class Preparation:
    """Work that is done ahead of need, unseen, once for each language. Each item of `pieces()` is a little of it."""

    def __init__(self, pieces: Callable[[], Iterator[object]]) -> None:
        self._pieces, self._steps = pieces, 0
        self._begun: dict[str, Iterator[object]] = {}
        self._finished: set[str] = set()

    def parts(self) -> Parts:
        return {} if settings.language in self._finished else {"work": {"step": self._steps}}

    def step(self) -> None:
        self._steps += 1
        is_time = step_timer(unseen=True)
        if not any(is_time() for _ in self._begun.setdefault(settings.language, self._pieces())):
            self._finished.add(settings.language)
