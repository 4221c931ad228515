"""Running the other programs that a build needs, and saying which is missing or has failed."""

from __future__ import annotations

import importlib.util
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

OLDEST_NODE = 20
_LINES_TOLD = 12


def node() -> list[str]:
    if not (found := shutil.which("node")):
        raise KeyForgeError(say("site.errors.no_node", oldest=OLDEST_NODE))
    version = run([found, "--version"], say("site.errors.broken_node", path=found)).strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdecimal() or int(major) < OLDEST_NODE:
        raise KeyForgeError(say("site.errors.old_node", version=version, oldest=OLDEST_NODE))
    return [found]


def npm() -> list[str]:
    if not (found := shutil.which("npm")):
        raise KeyForgeError(say("site.errors.no_npm"))
    return [found]


def pip() -> list[str]:
    if not importlib.util.find_spec("pip"):
        raise KeyForgeError(say("site.errors.no_pip", python=sys.executable))
    return [sys.executable, "-m", "pip"]


def run(command: Sequence[str], failure: str, folder: Path | None = None) -> str:
    """What it printed. If it fails, its last lines follow the sentence `failure`."""
    try:
        # With no input, a program that wants a password fails, where it would wait behind a prompt that nobody sees.
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
        )
    except OSError as error:
        raise _told(failure, f"{command[0]}: {error.strerror}") from None
    if done.returncode:
        raise _told(failure, done.stderr.strip() or done.stdout.strip() or f"{command[0]}: {done.returncode}")
    return done.stdout


def _told(failure: str, cause: str) -> KeyForgeError:
    return KeyForgeError("\n    ".join([failure, *cause.splitlines()[-_LINES_TOLD:]]))
