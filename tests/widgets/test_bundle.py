"""The committed bundle is what the scripts and styles would build. This needs no Node.js."""

import hashlib
import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
WIDGETS = ROOT / "kf_widgets/widgets"
DIGESTS = json.loads((WIDGETS / "bundle/digests.json").read_bytes())


def digest(path):
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.exists() else None


def sources(kind):
    return [*WIDGETS.rglob(kind), *(ROOT / "kf_widgets/shell").rglob(kind)]


def test_the_bundle_is_as_new_as_its_sources():
    changed = [name for name, recorded in DIGESTS.items() if digest(ROOT / name) != recorded]
    assert not changed, f"These have changed since the bundle was made, so run npm run build: {changed}"


def test_every_script_and_style_sheet_is_in_the_bundle():
    files = {path.relative_to(ROOT).as_posix() for kind in ("*.js", "*.css") for path in sources(kind)}
    left_out = sorted(name for name in files - DIGESTS.keys() if "/." not in name)
    assert not left_out, f"Import these from a script, pages.js or styles.css, and run npm run build: {left_out}"


def test_the_bundle_carries_the_licence_of_the_library_in_it():
    notice = (WIDGETS / "bundle/pages.js").read_text("utf-8").partition("*/")[0]
    assert "Preact" in notice
    assert "Permission is hereby granted" in notice
