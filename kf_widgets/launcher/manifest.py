"""The record of which versions of each file we have given the user. Any other version is the user's own work."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

from kf_widgets.files import PRIVATE_FOLDER, write_atomically
from kf_widgets.launcher.notebooks import written_cells

VERSION = 1
LOCATION = Path(PRIVATE_FOLDER, "manifest.json")

Manifest = dict[str, set[str]]


def fingerprint(path: Path) -> str | None:
    """Names a version of a file; None for a damaged notebook. Outputs and metadata, which autosave, don't count."""
    data = path.read_bytes()
    if path.suffix == ".ipynb":
        try:
            data = json.dumps(written_cells(data)).encode()
        except ValueError:
            return None
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def read_manifest(folder: Path) -> Manifest:
    """Empty if it is missing, damaged or of another version. That is safe: every file then counts as the user's."""
    try:
        stored = json.loads((folder / LOCATION).read_bytes())
        if stored["version"] != VERSION:
            return {}
        return {name: {str(version) for version in versions} for name, versions in stored["given"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def write_manifest(folder: Path, manifest: Manifest) -> None:
    stored = {"version": VERSION, "given": {name: sorted(versions) for name, versions in manifest.items()}}
    write_atomically(folder / LOCATION, json.dumps(stored, indent=1, sort_keys=True).encode())
