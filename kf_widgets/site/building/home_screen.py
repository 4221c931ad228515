"""What a phone needs to install the site: the icons, and a manifest in each language."""

from __future__ import annotations

import json
import shutil
from pathlib import Path

from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.language import say, speaking

# That of the bar.
THEME_COLOUR = "#16303d"
# tools/draw_icons.py makes the PNG files from the drawing.
ICONS = Path(__file__).parent.with_name("pages") / "icons"
_LISTED = (("any", 192), ("any", 512), ("maskable", 512))


def _manifest(language: str) -> dict[str, object]:
    """With no id, the start address is the id: the same in each language, and another for each copy of the site."""
    icons = [
        {"src": f"icons/{purpose}-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for purpose, size in _LISTED
    ]
    with speaking(language):
        words = {"name": say("site.name"), "short_name": say("site.short_name"), "description": say("site.about")}
    looks = {"display": "standalone", "theme_color": THEME_COLOUR, "background_color": THEME_COLOUR, "icons": icons}
    return {"lang": language, "start_url": "./", "scope": "./", **words, **looks}


def write_manifests(site: Path) -> None:
    (site / ICONS.name).mkdir()
    for icon in ICONS.iterdir():
        shutil.copyfile(icon, site / ICONS.name / icon.name)
    for language in LANGUAGES:
        (site / f"{language}.webmanifest").write_text(json.dumps(_manifest(language), ensure_ascii=False), "utf-8")
