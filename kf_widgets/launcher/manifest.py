"""The record of which versions of each file we have given the user. Any other version is the user's own work."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from kf_widgets.launcher.notebooks import written_cells
from kf_widgets.storage.documents import Document
from kf_widgets.storage.folder import FolderStore
from kf_widgets.storage.formats import Fields, Format, indented
from kf_widgets.storage.store import PRIVATE_FOLDER

Manifest = Mapping[str, frozenset[str]]


def fingerprint(path: Path) -> str | None:
    """Names a version of a file; None for a damaged notebook. Outputs and metadata, which autosave, don't count."""
    data = path.read_bytes()
    if path.suffix == ".ipynb":
        try:
            data = json.dumps(written_cells(data)).encode()
        except ValueError:
            return None
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def _read(fields: Fields) -> Manifest:
    return {name: frozenset(map(str, versions)) for name, versions in fields["given"].items()}


def _write(manifest: Manifest) -> Fields:
    return {"given": {name: sorted(manifest[name]) for name in sorted(manifest)}}


FORMAT = Format(version=1, most_bytes=30_000_000, read=_read, write=_write, words="cli.manifest", layout=indented)


def manifest_in(folder: Path) -> Document[Manifest]:
    """It reads as empty if it can't be used. That is safe: every file then counts as the user's."""
    return Document(FolderStore(folder), f"{PRIVATE_FOLDER}/manifest.json", FORMAT, {})


def with_given(manifest: Manifest, versions: Mapping[str, str]) -> Manifest:
    return {**manifest, **{name: manifest.get(name, frozenset()) | {each} for name, each in versions.items()}}
