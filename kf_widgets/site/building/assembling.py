"""Putting the site together.

A version's scripts and packs lie in a folder that is named by the site's digest, so a browser never mixes two versions.
"""

from __future__ import annotations

import base64
import hashlib
import json
import shutil
from pathlib import Path

from kf_widgets.launcher import content
from kf_widgets.site.building import python_files
from kf_widgets.site.building.downloads import Downloads
from kf_widgets.site.building.home_screen import write_manifests
from kf_widgets.site.building.html_pages import write_pages
from kf_widgets.site.building.licences import licence_notices
from kf_widgets.site.building.versions import seal
from kf_widgets.site.kernel.store import BrowserStore
from kf_widgets.storage.folder import storing_in
from kf_widgets.text.catalogue import FALLBACK, reworded
from kf_widgets.widgets.base.assets import BUNDLE

# The folder of scripts, until the whole site gives it its name.
DRAFT = "app-unnamed"
SCRIPTS = ("site.js", "site_worker.js", "pages.js", "styles.css", "shell.css", "site.css")


def _write_python(app: Path, runtime: Path, downloaded: Downloads, work: Path) -> None:
    pyodide, root = work / "pyodide", work / "root"
    python_files.unpack_pyodide(downloaded, pyodide)
    python_files.gather(downloaded, pyodide, root)
    first = content.first_notebook(FALLBACK) or ""
    used = python_files.compile_and_rehearse(pyodide, root, first, content.shipped_code()[first])
    packs = python_files.write_packs(root, used, app)
    for name in python_files.RUNTIME:
        shutil.copyfile(pyodide / name, runtime / name)
    early = [*runtime.iterdir(), app / python_files.STANDARD_ARCHIVE, app / python_files.FIRST_PACK]
    contents = {
        "runtime": runtime.name,
        # Pyodide wants a list of its packages, of which we use none.
        "lock": json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}},
        "bytes_to_start": sum(path.stat().st_size for path in early if path.suffix != ".mjs"),
        "packs": packs,
    }
    (app / "contents.json").write_text(json.dumps(contents, separators=(",", ":")), "utf-8")


def _write_digests(app: Path, runtime: Path) -> None:
    """For pages/diagnosis.js, which looks for a missing or damaged file when Python has failed."""
    files = {path.name: path for path in sorted(app.iterdir()) if path.suffix != ".css"}
    files |= {f"../{runtime.name}/{path.name}": path for path in sorted(runtime.iterdir())}
    digests = {name: base64.b64encode(hashlib.sha256(path.read_bytes()).digest()) for name, path in files.items()}
    (app / "digests.json").write_text(json.dumps({x: f"sha256-{digests[x].decode()}" for x in digests}), "utf-8")


def assemble(site: Path, downloaded: Downloads, work: Path) -> None:
    app, runtime = site / DRAFT, site / f"pyodide-{downloaded.pyodide_version}"
    app.mkdir(parents=True)
    runtime.mkdir(parents=True)
    _write_python(app, runtime, downloaded, work)
    for name in SCRIPTS:
        shutil.copyfile(BUNDLE / name, app / name)
    _write_digests(app, runtime)
    # The pages must not show the progress of whoever builds them.
    with storing_in(BrowserStore()), reworded("in_browser"):
        write_pages(site, DRAFT, licence_notices(downloaded))
    write_manifests(site)
    # Without it, GitHub Pages would leave out some names.
    (site / ".nojekyll").touch()
    seal(site, DRAFT)
