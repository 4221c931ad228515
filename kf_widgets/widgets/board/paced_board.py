"""A board on which something happens by itself after a while, such as a bot's next move."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from traitlets import Bunch, Float, observe

from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.board.board import Board


class PacedBoard(Board):
    """The page keeps the time, so Python never waits, and nothing happens while no page shows the board."""

    module = "paced.js"
    delay = Float(None, allow_none=True, help="Seconds from the latest change to the next `tick`, or None for never.")

    def __init__(self, *arguments: Any, **traits: Any) -> None:
        self._tick_callbacks: list[Callable[[], object]] = []
        # The revision that the latest tick ended.
        self._before_tick: int | None = None
        # A tick may change nothing that is drawn, and the page must still learn that it is time to wait for the next.
        self._ticks = 0
        super().__init__(*arguments, **traits)

    def on_tick(self, callback: Callable[[], object]) -> None:
        self._tick_callbacks.append(callback)

    def tick(self) -> None:
        """What the page does when the delay is over."""
        if self.delay is not None:
            self._ticks += 1
            self._tell(self._tick_callbacks)

    @observe("delay")
    def _delay_changed(self, _change: Bunch) -> None:
        self._redraw()

    def describe(self) -> Parts:
        return super().describe() | {"delay": self.delay, "ticks": self._ticks}

    def _receive(self, message: dict[str, Any]) -> None:
        # A click on "Pause" must count even if a tick has overtaken it on its way here.
        revision = self._counts["revision"]
        overtaken = self.delay is not None and message.get("revision") == self._before_tick
        if overtaken and message.get("do") in ("press", "adjust"):
            message = message | {"revision": revision}
        if message.get("revision") == revision:
            self._before_tick = revision if message.get("do") == "tick" else None
        super()._receive(message)

    def _dispatch(self, message: dict[str, Any]) -> None:
        if message.get("do") == "tick":
            self.tick()
        else:
            super()._dispatch(message)
