"""Copying the course to the user's folder, and bringing it up to date without losing the user's work."""

from __future__ import annotations

import codecs
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from kf_widgets.files import names_beside, write_atomically
from kf_widgets.launcher.manifest import fingerprint, read_manifest, write_manifest
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say


class Notice(NamedTuple):
    """Something done to a file that the user should hear about. `beside` names the file put next to it."""

    kind: Literal["refreshed", "kept", "damaged"]
    name: str
    beside: str = ""


def copy_course(shipped: Mapping[str, Path], folder: Path) -> list[Notice]:
    try:
        _refuse_files_in_the_way(folder, shipped)
        manifest = read_manifest(folder)
        # Fails before anything has changed if the folder is read-only.
        write_manifest(folder, manifest)
        notices = []
        for name, source in shipped.items():
            given = manifest.setdefault(name, set())
            if notice := _deliver(source, folder, name, given):
                notices.append(notice)
            if version := fingerprint(source):
                given.add(version)
        write_manifest(folder, manifest)
    except OSError as error:
        raise KeyForgeError(say("cli.errors.cannot_write", path=folder, reason=error)) from error
    return notices


def _refuse_files_in_the_way(folder: Path, shipped: Mapping[str, Path]) -> None:
    for path in {folder, *folder.parents, *(folder / parent for name in shipped for parent in Path(name).parents)}:
        if path.is_file():
            raise KeyForgeError(say("cli.errors.not_a_folder", path=path))


def _deliver(source: Path, folder: Path, name: str, given: set[str]) -> Notice | None:
    """Bring one file up to date. `given` holds the versions of it that earlier runs have delivered."""
    target = folder / name
    if not target.exists():
        _copy(source, target)
        return None

    _drop_byte_order_mark(target)
    ours, theirs = fingerprint(source), fingerprint(target)
    if theirs == ours:
        return None
    if theirs is None:
        rescued = next(path for path in names_beside(target, "damaged") if not path.exists())
        _copy(target, rescued)
        _copy(source, target)
        return Notice("damaged", name, rescued.name)
    if theirs in given:
        _copy(source, target)
        return Notice("refreshed", name)
    if ours in given:
        return None

    # An earlier "new" copy gives way, unless the user has worked in that one too.
    untouched = given | {ours} - {None}
    beside = next(path for path in names_beside(target, "new") if not path.exists() or fingerprint(path) in untouched)
    _copy(source, beside)
    return Notice("kept", name, beside.name)


def _drop_byte_order_mark(path: Path) -> None:
    """Some Windows editors add one, and Jupyter can't read a notebook that has it."""
    if path.suffix == ".ipynb" and (data := path.read_bytes()).startswith(codecs.BOM_UTF8):
        write_atomically(path, data.removeprefix(codecs.BOM_UTF8))


def _copy(source: Path, target: Path) -> None:
    write_atomically(target, source.read_bytes())
