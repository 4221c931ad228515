"""The widgets' JavaScript and CSS, as `npm run build` bundles them. One shared widget carries them to a page, once."""

from __future__ import annotations

from pathlib import Path

from ipywidgets import Widget  # type: ignore[import-untyped]
from traitlets import Unicode

BUNDLE = Path(__file__).parent.with_name("bundle")
LOADER = (BUNDLE / "loader.js").read_text("utf-8")


class Assets(Widget):  # type: ignore[misc]
    script = Unicode().tag(sync=True)
    styles = Unicode().tag(sync=True)


_shared: Assets | None = None


def shared_assets() -> Assets:
    global _shared
    if _shared is None or _shared.comm is None:
        script, styles = ((BUNDLE / name).read_text("utf-8") for name in ("pages.js", "styles.css"))
        _shared = Assets(script=script, styles=styles)
    return _shared
