"""Fetching what pins.toml lists, through the user's own pip and npm. A file is fetched once, and checked every time."""

from __future__ import annotations

import hashlib
import shutil
import tempfile
import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from kf_widgets.site.building import programs
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text("utf-8"))
# That of the pinned Pyodide.
PYTHON_VERSION = "3.14"


class Downloads(NamedTuple):
    pyodide: Path
    """A tar file."""
    pyodide_version: str
    wheels: list[Path]


def _from_npm(pin: str) -> Sequence[str]:
    return [*programs.npm(), "pack", "--ignore-scripts", pin]


def _from_pip(pin: str) -> Sequence[str]:
    pure = ["--only-binary=:all:", "--platform=any", f"--python-version={PYTHON_VERSION}"]
    return [*programs.pip(), "download", "--no-deps", "--disable-pip-version-check", *pure, pin]


def _is_whole(path: Path, digest: str) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == digest


def _fetched(pin: str, digest: str, command: Callable[[str], Sequence[str]], kept: Path) -> Path:
    target = kept / digest
    if not _is_whole(target, digest):
        kept.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            programs.run(command(pin), say("site.errors.cannot_download", name=pin), Path(scratch))
            if not (found := [path for path in Path(scratch).iterdir() if _is_whole(path, digest)]):
                raise KeyForgeError(say("site.errors.not_as_pinned", name=pin))
            shutil.copyfile(found[0], target)
    return target


def downloads(kept: Path) -> Downloads:
    programs.node()  # It is needed later, but its lack should be told before any wait.
    [(pyodide, digest)] = PINS["npm"].items()
    return Downloads(
        _fetched(pyodide, digest, _from_npm, kept),
        pyodide.partition("@")[2],
        [_fetched(pin, digest, _from_pip, kept) for pin, digest in PINS["pip"].items()],
    )
