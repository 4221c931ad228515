"""Widgets that open others beneath them, and that close and open again as one."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from ipywidgets import Layout, VBox  # type: ignore[import-untyped]

from kf_widgets.widgets.base.base_widget import BaseWidget, Visitable
from kf_widgets.widgets.base.outputs import outputs


def _full_width() -> Any:
    return Layout(width="100%", overflow="visible")


class Stack(VBox):  # type: ignore[misc]
    """Its text form is that of its `main` widget, whatever has been opened."""

    def __init__(self, main: BaseWidget, **traits: Any) -> None:
        self._main = main
        super().__init__([main], layout=_full_width(), **traits)

    def _kept(self) -> Iterable[BaseWidget | None]:
        """Widgets that it keeps for later, and so must close, even while they are not among its children."""
        return ()

    def _members(self) -> list[Any]:
        return [*dict.fromkeys(filter(None, (*self.children, *self._kept())))]

    @property
    def on_a_page(self) -> bool:
        return self._main.on_a_page

    def visit(self, where: Visitable | str) -> None:
        self._main.visit(where)

    def leave_sheet(self) -> None:
        self._main.leave_sheet()

    def on_leaving(self, leave: Callable[[], None]) -> None:
        self._main.on_leaving(leave)

    def close(self) -> None:
        if self.comm is not None:
            outputs.forget(self)
            for part in (*self._members(), self.layout):
                part.close()
            super().close()
            # ipywidgets leaves a closed widget unable to display itself; ours opens again under a new id.
            del self._repr_mimebundle_
            self._model_id = None

    def reopen(self) -> None:
        if self.comm is None:
            for part in self._members():
                part.reopen()
            self.layout = _full_width()
            self.open()

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        self.reopen()
        outputs.add(self)
        return super()._repr_mimebundle_(**kwargs) | {"text/plain": repr(self)}

    def __repr__(self) -> str:
        return repr(self._main)
