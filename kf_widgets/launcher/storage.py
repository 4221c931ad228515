"""How the server reads and saves notebooks: never with a widget whose kernel may be gone."""

from __future__ import annotations

import ast
import json
from contextlib import suppress
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

from kf_widgets.launcher.notebooks import WIDGET_VIEW, Notebook, strip_widgets, widget_outputs

Model = dict[str, Any]

# A kernel that is busy for longer doesn't hold up the save.
ASKING_SECONDS = 2
TEXT_FORMS = "__import__('importlib').import_module('kf_widgets.widgets.base.outputs').outputs.text_forms({})"


class WidgetFreeStorage(AsyncLargeFileManager):
    async def get(self, *args: Any, **kwargs: Any) -> Model:
        """Reading strips too, for notebooks that another Jupyter has saved. Their files stay as they are."""
        return _stripped(await super().get(*args, **kwargs))  # type: ignore[no-untyped-call]

    async def save(self, model: Model, path: str = "") -> Model:
        if _holds_notebook(model):
            await self._update_texts(model["content"], path.strip("/"))
        saved: Model = await super().save(_stripped(model), path)  # type: ignore[no-untyped-call]
        return saved

    async def _update_texts(self, notebook: Notebook, path: str) -> None:
        """An output's text is from when its cell ran, and a board has moved on with every click since."""
        outputs = [(data[WIDGET_VIEW].get("model_id"), data) for data in widget_outputs(notebook)]
        if outputs:
            texts = await self._ask_kernel_of(path, TEXT_FORMS.format(ascii([str(each) for each, _ in outputs])))
            for model_id, data in outputs:
                if model_id in texts:
                    data["text/plain"] = texts[model_id]

    async def _ask_kernel_of(self, path: str, expression: str) -> dict[str, str]:
        server: Any = self.parent
        sessions = [each for each in await server.session_manager.list_sessions() if each["path"] == path]
        if not sessions or sessions[0]["kernel"]["execution_state"] == "busy":
            return {}
        client = server.kernel_manager.get_kernel(sessions[0]["kernel"]["id"]).client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        try:
            with suppress(TimeoutError, LookupError):
                question = {"silent": True, "user_expressions": {"texts": expression}}
                reply = await client.execute("", **question, reply=True, timeout=ASKING_SECONDS)
                return dict(
                    json.loads(ast.literal_eval(reply["content"]["user_expressions"]["texts"]["data"]["text/plain"]))
                )
        finally:
            client.stop_channels()
        return {}


def _holds_notebook(model: Model) -> bool:
    return model.get("type") == "notebook" and isinstance(model.get("content"), dict)


def _stripped(model: Model) -> Model:
    if _holds_notebook(model):
        strip_widgets(model["content"])
    return model
