"""What a page can ask of the Python in its worker. pages/python.js is the other end."""

from __future__ import annotations

import ast
import io
import json
import os
import traceback
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import Any

from kf_widgets.lessons.bookmark import bookmark
from kf_widgets.shell.describing import Description, describe_chapter
from kf_widgets.shell.places import chapter_at, language_of, remember_place
from kf_widgets.site.kernel import jupyter
from kf_widgets.site.kernel.nesting import limit_nesting
from kf_widgets.site.kernel.store import BrowserStore
from kf_widgets.storage.folder import storing_in
from kf_widgets.text.catalogue import reworded
from kf_widgets.text.language import settings


def _open_widgets() -> list[Any]:
    from ipywidgets.widgets.widget import _instances  # type: ignore[import-untyped]

    return [*_instances.values()]


class BrowserKernel:
    """One serves every page that a tab goes to. `post` takes a message for the page, as JSON."""

    def __init__(self, post: Callable[[str], None], course: Path | str) -> None:
        self._post, self._course = post, Path(course)
        self._names: dict[str, Any] = {}
        self.store = BrowserStore()
        self._for_good = ExitStack()
        self._for_good.enter_context(storing_in(self.store))
        self._for_good.enter_context(reworded("in_browser"))
        self._while_not_saving = ExitStack()
        limit_nesting()
        jupyter.stand_in(self._send)

    def _send(self, message: jupyter.Message) -> None:
        self._post(json.dumps(message))

    def answer(self, request: str) -> str:
        """A request names one of the methods below, and has its arguments."""
        method, arguments = json.loads(request)
        return json.dumps(getattr(self, method)(**arguments))

    def note_saving(self, works: bool) -> None:
        """For pages/saving.js. While saving doesn't work, no text says that something is saved."""
        self._while_not_saving.close()
        if not works:
            self._while_not_saving.enter_context(reworded("not_saving"))
        for widget in _open_widgets():
            # Ours draw themselves again on leaving this.
            with widget.hold_sync():
                pass

    def open(self, path: str, query: str) -> None:
        """The last page's widgets are closed. What they must remember is in the store, as after a reload."""
        from kf_widgets.widgets.base.address import QUERY_VARIABLE

        for widget in reversed(_open_widgets()):
            widget.close()
        os.chdir((self._course / path).parent)
        os.environ[QUERY_VARIABLE] = query
        settings.language = language_of(path) or settings.language
        self._names = {"__name__": "__main__"}

    def run(self, code: str) -> None:
        """As a notebook does, it shows what the cell prints, and the value of its last line."""
        try:
            with redirect_stdout(io.StringIO()) as printed:
                value = self._value_of(ast.parse(code))
            if printed.getvalue():
                self._send({"type": "output", "text": printed.getvalue()})
            if value is not None:
                self._send(jupyter.output_of(value))
        except Exception:
            self._send({"type": "output", "text": traceback.format_exc(), "failed": True})

    def _value_of(self, cell: ast.Module) -> object:
        last = cell.body.pop() if cell.body and isinstance(cell.body[-1], ast.Expr) else None
        exec(compile(cell, "<cell>", "exec"), self._names)
        if not isinstance(last, ast.Expr):
            return None
        return eval(compile(ast.Expression(last.value), "<cell>", "eval"), self._names)

    def tell(self, widget: str, data: jupyter.Message) -> None:
        jupyter.tell_widget(widget, data)

    def chapter(self, path: str, cells: list[dict[str, str]]) -> Description | None:
        """With what the learner has done."""
        chapter = chapter_at(path)
        with settings.trying(language_of(path) or settings.language):
            return chapter and describe_chapter(chapter, [(kind, x[kind]) for x in cells for kind in x])

    def note_place(self, chapter: str, step: str) -> str:
        return remember_place(chapter, step)

    def note_language(self, language: str) -> None:
        bookmark().change(lambda old: old._replace(language=language))
