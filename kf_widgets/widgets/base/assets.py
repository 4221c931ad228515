"""The widgets' JavaScript and CSS. One shared widget carries them, so that they reach a page only once."""

from __future__ import annotations

from pathlib import Path

from ipywidgets import Widget  # type: ignore[import-untyped]
from traitlets import Dict

STATIC = Path(__file__).parent.with_name("static")
LOADER = (STATIC / "loader.js").read_text("utf-8")


class Assets(Widget):  # type: ignore[misc]
    files = Dict().tag(sync=True)


_shared: Assets | None = None


def shared_assets() -> Assets:
    global _shared
    if _shared is None or _shared.comm is None:
        paths = sorted([*STATIC.glob("*.js"), *STATIC.glob("*.css")])
        _shared = Assets(files={path.name: path.read_text("utf-8") for path in paths})
    return _shared
