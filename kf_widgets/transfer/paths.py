"""Exports that the user names by their paths."""

from __future__ import annotations

import warnings
from contextlib import suppress
from pathlib import Path

from kf_widgets.lessons.progress import ProgressRecord
from kf_widgets.lessons.progress_files import add_progress, add_record
from kf_widgets.storage.paths import PathLike, path_of, read_file, write_file
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.transfer.export import FILE_NAME, FORMAT, export, is_export, read_export
from kf_widgets.transfer.importing import add_everything, plan_for


def save_everything(path: PathLike | None) -> Path:
    path = FILE_NAME if path is None else path
    with suppress(OSError):
        if path_of(path).is_file() and not _is_known(read_file(path, FORMAT.most_bytes, "transfer")):
            raise KeyForgeError(say("transfer.taken", name=shortened(path)))
    made = export()
    for trouble in made.troubles:
        warnings.warn(trouble, stacklevel=3)
    return write_file(path, made.data)


def add_everything_from(path: PathLike) -> str:
    report = add_everything(read_file(path, FORMAT.most_bytes, "transfer"), path_of(path).name)
    if not report.all_saved:
        raise KeyForgeError(" ".join(report.lines))
    return " ".join(report.lines)


def add_progress_from(path: PathLike) -> str:
    """Of an export of everything, the progress alone."""
    data, name = read_file(path, FORMAT.most_bytes, "progress"), path_of(path).name
    if not is_export(data):
        return add_progress(data, name)
    parts = read_export(data, shortened(name))
    return f"{add_record(parts.get('progress', ProgressRecord()), 'transfer.no_new_progress')} {say('transfer.rest')}"


def _is_known(data: bytes) -> bool:
    """Whether the file is an export that holds nothing which the user lacks."""
    with suppress(KeyForgeError):
        return not data or not plan_for(read_export(data, "")).merges
    return False
