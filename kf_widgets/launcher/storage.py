"""How the server reads and saves notebooks: never with a widget whose kernel may be gone."""

from __future__ import annotations

from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

from kf_widgets.launcher.notebooks import strip_widgets

Model = dict[str, Any]


class WidgetFreeStorage(AsyncLargeFileManager):
    async def get(self, *args: Any, **kwargs: Any) -> Model:
        """Reading strips too, for notebooks that another Jupyter has saved. Their files stay as they are."""
        return _stripped(await super().get(*args, **kwargs))  # type: ignore[no-untyped-call]

    async def save(self, model: Model, path: str = "") -> Model:
        saved: Model = await super().save(_stripped(model), path)  # type: ignore[no-untyped-call]
        return saved


def _stripped(model: Model) -> Model:
    if model.get("type") == "notebook" and isinstance(model.get("content"), dict):
        strip_widgets(model["content"])
    return model
