"""The base of our widgets: Python describes named parts, and a JavaScript module draws them."""

from __future__ import annotations

import secrets
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any, Protocol

from anywidget import AnyWidget
from ipywidgets import Layout, widget_serialization  # type: ignore[import-untyped]
from traitlets import Dict, Instance, Int, Unicode

from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say, set_language, settings
from kf_widgets.widgets.base.assets import LOADER, Assets, shared_assets
from kf_widgets.widgets.base.outputs import outputs

Parts = dict[str, Any]


def patch_between(old: Parts, new: Parts) -> dict[str, Any]:
    changed = {name: part for name, part in new.items() if name not in old or old[name] != part}
    return {"changed": changed, "gone": [name for name in old if name not in new and name != "serial"]}


class Visitable(Protocol):
    """One of our widgets, or a stack of them."""

    @property
    def model_id(self) -> str: ...

    def on_leaving(self, leave: Callable[[], None]) -> None: ...

    def reopen(self) -> None: ...

    def close(self) -> None: ...


class BaseWidget(AnyWidget):
    """Follows the language, sends only the parts that changed, and opens again if it is displayed after `close`."""

    _esm = LOADER
    _assets = Instance(Assets).tag(sync=True, **widget_serialization)
    _module = Unicode(help="The script that draws this widget, as pages.js lists it.").tag(sync=True)
    _parts = Dict(help="Always whole, so that a reloaded page can draw from it.").tag(sync=True)
    _view_count = Int(0).tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        # JupyterLab delivers clicks on a thread of their own, while a cell may be running.
        self._lock = RLock()
        self.visited: Visitable | None = None
        self._sheet: Parts | None = None
        self._leave: Callable[[], None] = lambda: None
        super().__init__(**traits)
        self.on_msg(self._on_message)

    def describe(self) -> Parts:
        """All that the page draws, as JSON values by name."""
        raise NotImplementedError

    def _all_parts(self) -> Parts:
        """The words for a failure travel ahead of it, since by then Python may be unable to send any."""
        shared = {"failure_words": {name: say(f"failure.{name}") for name in ("notice", "details")}}
        return self.describe() | shared | ({"sheet": self._sheet | {"back": say("sheet.back")}} if self._sheet else {})

    def visit(self, where: Visitable | str) -> None:
        """Open a widget, or one of the destinations by name, in a sheet over the page. Leaving the sheet closes it."""
        from kf_widgets.widgets.destinations import destination

        visited = destination(where) if isinstance(where, str) else where
        visited.reopen()
        visited.on_leaving(lambda: self._set_sheet() if self.visited is visited else None)
        self._set_sheet(visited, name=where if isinstance(where, str) else None)

    def end_visit(self) -> None:
        """Close the sheet that this widget has opened, if it has."""
        self._set_sheet()

    def leave_sheet(self) -> None:
        """Close the sheet in which this widget is being visited, if it is."""
        self._leave()

    def on_leaving(self, leave: Callable[[], None]) -> None:
        self._leave = leave

    def _set_sheet(self, visited: Visitable | None = None, name: str | None = None, trouble: str | None = None) -> None:
        with self.hold_sync():
            before, self.visited = self.visited, visited
            widget = visited and visited.model_id
            sheet = {"id": secrets.token_hex(8), "widget": widget, "name": name, "trouble": trouble}
            self._sheet = sheet if visited or trouble else None
        if before and before is not visited:
            before.close()

    def open(self) -> None:
        if self.comm is None:
            self._parts = {**self._all_parts(), "serial": 0}
            self._assets = shared_assets()
            super().open()
            self._subscribe()

    def close(self) -> None:
        if self.comm is not None:
            if self._sheet:
                self._set_sheet()
            self._unsubscribe()
            outputs.forget(self)
            super().close()
            self.layout.close()
            # ipywidgets leaves a closed widget unable to display itself; ours opens again under a new id.
            del self._repr_mimebundle_
            self._model_id = None

    def _subscribe(self) -> None:
        settings.observe(self._language_changed, "language")

    def _unsubscribe(self) -> None:
        settings.unobserve(self._language_changed, "language")

    def _language_changed(self, change: object) -> None:
        self._redraw()

    @contextmanager
    def hold_sync(self) -> Iterator[None]:
        """Draw all the changes made inside as one."""
        with self._lock:
            try:
                with super().hold_sync():
                    yield
            finally:
                self._redraw()

    def _redraw(self) -> None:
        with self._lock:
            if self.comm is None or self._holding_sync:
                return
            old, new = self._parts, self._all_parts()
            patch = patch_between(old, new)
            if any(patch.values()):
                serial = old["serial"] + 1
                # In place, because assigning the trait would send all of it.
                old.clear()
                old.update(new, serial=serial)
                self.send({"serial": serial, **patch})

    def _on_message(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        """Every message gets an answer: that is how the page knows that Python is alive."""
        failure = None
        try:
            self._obey(message)
        except Exception:
            # Drawing itself has failed, so the parts can't carry the news.
            failure = traceback.format_exc()
        self.send({"serial": self._parts["serial"], "failure": failure})
        # Jupyter sends from another thread, which would wait for whatever this one does next. This lets it go first.
        sys.stdout.flush()

    def _obey(self, message: dict[str, Any]) -> None:
        match message:
            case {"do": "ping"}:
                pass
            case {"do": "resend"}:
                self.send_state("_parts")
            case {"do": "language", "code": code}:
                set_language(code)
            case {"do": "visit", "to": str(name)}:
                self._visit_once(name)
            case {"do": "return", "id": sheet_id}:
                if self._sheet and self._sheet["id"] == sheet_id:
                    self._set_sheet()
            case _:
                with self.hold_sync():
                    self._receive(message)

    def _visit_once(self, name: str) -> None:
        """A double click asks twice."""
        try:
            if not self._sheet or self._sheet["name"] != name:
                self.visit(name)
        except KeyForgeError as error:
            self._set_sheet(trouble=str(error))

    def _receive(self, message: dict[str, Any]) -> None:
        """Act on a click."""

    @property
    def on_a_page(self) -> bool:
        return bool(self._view_count > 0)

    def reopen(self) -> None:
        if self.comm is None:
            self.layout, self._view_count = Layout(), 0
            self.open()

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        self.reopen()
        outputs.add(self)
        return super()._repr_mimebundle_(**kwargs)
