"""The progress bar of `kf.simulate`."""

from __future__ import annotations

from typing import Any

from IPython.display import display
from ipywidgets import HBox, IntProgress, Label  # type: ignore[import-untyped]

from kf_widgets.text.language import say
from kf_widgets.widgets.base.outputs import outputs

MOST_UPDATES = 500


class SimulationBar(HBox):  # type: ignore[misc]
    """Stock widgets, which need no answer from a kernel that is busy. It shows itself when the games begin."""

    on_a_page = False

    def __init__(self) -> None:
        self._bar, self._count = IntProgress(), Label()
        super().__init__([self._bar, self._count])

    def show_progress(self, played: int, games: int) -> None:
        if played == games or played % (games // MOST_UPDATES + 1) == 0:
            self._bar.max, self._bar.value = games, played
            self._bar.bar_style = "success" if played == games else ""
            self._count.value = say("simulation.progress", played=played, n=games)
        if not played:
            display(self)  # type: ignore[no-untyped-call]

    def close(self) -> None:
        outputs.forget(self)
        for part in (self._bar, self._count):
            for widget in (part.style, part.layout, part):
                widget.close()
        self.layout.close()
        super().close()

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        outputs.add(self)
        return super()._repr_mimebundle_(**kwargs) | {"text/plain": say("simulation.running", n=self._bar.max)}
