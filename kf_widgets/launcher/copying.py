"""Copying the course to the user's folder, and bringing it up to date without losing the user's work."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from kf_widgets.launcher.manifest import Manifest, fingerprint, manifest_in, with_given
from kf_widgets.launcher.notebooks import mended
from kf_widgets.storage.documents import Document
from kf_widgets.storage.store import names_beside
from kf_widgets.storage.writing import clear_drafts, write_atomically
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say


def copy_course(shipped: Mapping[str, Path], folder: Path) -> list[str]:
    """Gives a message for each thing done to a file that the user should hear about."""
    manifest = manifest_in(folder)
    try:
        _refuse_files_in_the_way(folder, shipped)
        # Fails before anything has changed if the folder is read-only.
        messages = _record(manifest, {})
        given = manifest.read()
        for name, source in shipped.items():
            if message := _deliver(source, folder, name, given.get(name, frozenset())):
                messages.append(message)
        versions = {name: version for name, source in shipped.items() if (version := fingerprint(source))}
        messages += _record(manifest, versions)
        for each in {(folder / name).parent for name in shipped}:
            clear_drafts(each)
    except OSError as error:
        raise KeyForgeError(say("cli.errors.cannot_write", path=folder, reason=error)) from error
    return list(dict.fromkeys(messages))


def _record(manifest: Document[Manifest], versions: Mapping[str, str]) -> list[str]:
    manifest.change(lambda old: with_given(old, versions))
    troubles = dict(manifest.take_troubles())
    if "cannot_save" in troubles:
        raise KeyForgeError(troubles["cannot_save"])
    return list(troubles.values())


def _refuse_files_in_the_way(folder: Path, shipped: Mapping[str, Path]) -> None:
    for path in {folder, *folder.parents, *(folder / parent for name in shipped for parent in Path(name).parents)}:
        if path.is_file():
            raise KeyForgeError(say("cli.errors.not_a_folder", path=path))


def _deliver(source: Path, folder: Path, name: str, given: frozenset[str]) -> str | None:
    """Bring one file up to date. `given` holds the versions of it that earlier runs have delivered."""
    target = folder / name
    if not target.exists():
        _copy(source, target)
        return None

    _mend(target)
    ours, theirs = fingerprint(source), fingerprint(target)
    if theirs == ours:
        return None
    if theirs is None:
        rescued = next(path for path in _paths_beside(target, "damaged") if not path.exists())
        _copy(target, rescued)
        _copy(source, target)
        return say("cli.damaged", name=name, beside=rescued.name)
    if theirs in given:
        _copy(source, target)
        return say("cli.refreshed", name=name)
    if ours in given:
        return None

    # An earlier "new" copy gives way, unless the user has worked in that one too.
    untouched = given | {ours} - {None}
    beside = next(path for path in _paths_beside(target, "new") if not path.exists() or fingerprint(path) in untouched)
    _copy(source, beside)
    return say("cli.kept", name=name, beside=beside.name)


def _paths_beside(path: Path, label: str) -> Iterator[Path]:
    return map(path.with_name, names_beside(path.name, label))


def _mend(path: Path) -> None:
    if path.suffix == ".ipynb" and (whole := mended(data := path.read_bytes())) != data:
        write_atomically(path, whole)


def _copy(source: Path, target: Path) -> None:
    write_atomically(target, source.read_bytes())
