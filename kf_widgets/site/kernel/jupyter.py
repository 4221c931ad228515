"""The little that ipywidgets wants of Jupyter and IPython, which are too big to bring along."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Callable
from types import ModuleType, SimpleNamespace
from typing import Any

import comm
from comm.base_comm import BaseComm

Message = dict[str, Any]
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

_IPYTHONS_MODULES = ("", ".display", ".core", ".core.getipython", ".core.interactiveshell")


def output_of(thing: object) -> Message:
    """As `Output` in shell/python.d.ts."""
    bundle = getattr(type(thing), "_repr_mimebundle_", lambda _: None)(thing) or {}
    data = bundle[0] if isinstance(bundle, tuple) else bundle
    widget = data.get(WIDGET_VIEW, {}).get("model_id")
    return {"type": "output", "text": "" if widget else repr(thing), "widget": widget}


def stand_in(send: Callable[[Message], None]) -> None:
    """Call it before ipywidgets is imported."""

    class PageComm(BaseComm):
        def publish_msg(self, msg_type: str, data: Message | None = None, *_: Any, **__: Any) -> None:
            send({"type": msg_type, "id": self.comm_id, "data": data or {}})

    comm.create_comm = PageComm
    shell = SimpleNamespace(showtraceback=traceback.print_exc, events=SimpleNamespace(trigger=lambda _event: None))
    names = {
        "get_ipython": lambda: shell,
        "display": lambda thing: send(output_of(thing)),
        "clear_output": None,
        "InteractiveShell": None,
    }
    for name in (f"IPython{part}" for part in _IPYTHONS_MODULES):
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(names)


def tell_widget(widget: str, data: Message) -> None:
    """One that has been closed hears nothing."""
    if line := comm.get_comm_manager().comms.get(widget):
        line.handle_msg({"content": {"comm_id": widget, "data": data}, "buffers": []})
