"""The base of our widgets: Python describes named parts, and a JavaScript module draws them."""

from __future__ import annotations

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any

from anywidget import AnyWidget
from ipywidgets import Layout, widget_serialization  # type: ignore[import-untyped]
from traitlets import Dict, Instance, Int, Unicode

from kf_widgets.text.language import say, set_language, settings
from kf_widgets.widgets.base.assets import LOADER, Assets, shared_assets
from kf_widgets.widgets.base.outputs import outputs

Parts = dict[str, Any]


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
        super().__init__(**traits)
        self.on_msg(self._on_message)

    def describe(self) -> Parts:
        """All that the page draws, as JSON values by name."""
        raise NotImplementedError

    def _all_parts(self) -> Parts:
        """The words for a failure travel ahead of it, since by then Python may be unable to send any."""
        return self.describe() | {"failure_words": {name: say(f"failure.{name}") for name in ("notice", "details")}}

    def open(self) -> None:
        if self.comm is None:
            self._parts = {**self._all_parts(), "serial": 0}
            self._assets = shared_assets()
            super().open()
            self._subscribe()

    def close(self) -> None:
        if self.comm is not None:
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
            changed = {name: part for name, part in new.items() if name not in old or old[name] != part}
            gone = [name for name in old if name not in new and name != "serial"]
            if changed or gone:
                serial = old["serial"] + 1
                # In place, because assigning the trait would send all of it.
                old.clear()
                old.update(new, serial=serial)
                self.send({"serial": serial, "changed": changed, "gone": gone})

    def _on_message(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        """Every message gets an answer: that is how the page knows that Python is alive."""
        failure = None
        try:
            if message.get("do") == "resend":
                self.send_state("_parts")
            elif message.get("do") == "language":
                set_language(message["code"])
            elif message.get("do") != "ping":
                with self.hold_sync():
                    self._receive(message)
        except Exception:
            # Drawing itself has failed, so the parts can't carry the news.
            failure = traceback.format_exc()
        self.send({"serial": self._parts["serial"], "failure": failure})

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
