"""Naming a version by its contents, and listing its files for later builds and for the browser's copy of it."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from urllib.parse import quote

from kf_widgets.widgets.base.assets import BUNDLE

# It lists the site's files.
RECORD, FORMAT = "site.json", "kf-widgets site"
SERVICE_WORKER = "service_worker.js"
# A host may keep these to itself, or answer for them in its own way.
_ONLY_FOR_THE_HOST = (".nojekyll", "404.html")


def _names_in(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def _digests(site: Path) -> dict[str, str]:
    names = (name for name in _names_in(site) if name not in (RECORD, SERVICE_WORKER, *_ONLY_FOR_THE_HOST))
    return {quote(name): hashlib.sha256((site / name).read_bytes()).hexdigest() for name in names}


def seal(site: Path, draft: str) -> None:
    """`draft` is the folder of scripts as the pages name it. It is renamed after the digest of the whole site."""
    worker = (BUNDLE / SERVICE_WORKER).read_text("utf-8")
    digest = hashlib.sha256(json.dumps([_digests(site), worker]).encode()).hexdigest()[:12]
    name = (site / draft).rename(site / f"app-{digest}").name
    for page in site.rglob("*.html"):
        page.write_bytes(page.read_bytes().replace(draft.encode(), name.encode()))
    version = json.dumps({"name": name, "files": _digests(site)})
    (site / SERVICE_WORKER).write_text(f"self.VERSION = {version};\n{worker}", "utf-8", newline="\n")
    files = [each for each in _names_in(site) if each != RECORD]
    record = {"format": FORMAT, "version": 1, "digest": digest, "files": files}
    (site / RECORD).write_text(json.dumps(record, indent=1), "utf-8")
