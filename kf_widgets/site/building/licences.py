"""The licence of everything that the site hands out."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import kf_widgets
from kf_widgets.site.building.downloads import PYTHON_VERSION, Downloads
from kf_widgets.widgets.base.assets import BUNDLE

# Pyodide's package on npm holds no licence.
_NOTICES = Path(__file__).with_name("notices")
_IN_WHEEL = re.compile(r"([^/-]+)-([^/]+)\.dist-info/licenses/LICENSE")
_IN_BUNDLE = re.compile(r"third-party code: (\S+ \S+) (.+?)\*/", re.DOTALL)


def _own() -> str:
    checkout = Path(kf_widgets.__file__).parent.parent
    if (checkout / "pyproject.toml").is_file():
        return (checkout / "LICENSE").read_text("utf-8")
    return next(file for file in metadata.files("kf-widgets") or () if file.name == "LICENSE").read_text("utf-8")


def _of_wheel(path: Path) -> Iterator[tuple[str, str]]:
    with zipfile.ZipFile(path) as wheel:
        for found in filter(None, map(_IN_WHEEL.fullmatch, wheel.namelist())):
            yield f"{found[1]} {found[2]}", wheel.read(found[0]).decode()


def licence_notices(downloaded: Downloads) -> dict[str, str]:
    """Each text, by the name of what it covers."""
    notices = {
        "kf-widgets": _own(),
        f"Pyodide {downloaded.pyodide_version}": (_NOTICES / "pyodide.txt").read_text("utf-8"),
        f"Python {PYTHON_VERSION}": (_NOTICES / "python.txt").read_text("utf-8"),
    }
    for wheel in downloaded.wheels:
        notices.update(_of_wheel(wheel))
    for script in sorted(BUNDLE.glob("*.js")):
        notices.update(_IN_BUNDLE.findall(script.read_text("utf-8")))
    return notices
