"""The command line."""

from __future__ import annotations

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from kf_widgets.site.building.assembling import assemble
from kf_widgets.site.building.downloads import downloads
from kf_widgets.site.building.placing import check_folder, place
from kf_widgets.storage.paths import path_of
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.terminal import speak_as_asked

PROGRAM = "python -m kf_widgets.site"


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parse(argv)
    try:
        build(path_of(arguments.folder), path_of(arguments.downloads))
    except KeyForgeError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        path = error.filename2 or error.filename or arguments.folder
        print(say("site.errors.cannot_write", path=path, cause=error.strerror or error), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(say("site.errors.stopped"), file=sys.stderr)
        return 1
    print(say("site.command.done", folder=arguments.folder, python=_python_command()))
    return 0


def build(folder: Path, kept_downloads: Path) -> None:
    """The folder is touched only when the new site is whole."""
    check_folder(folder)
    print(say("site.command.downloading"), flush=True)
    downloaded = downloads(kept_downloads)
    print(say("site.command.building"), flush=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        site = Path(scratch, "site")
        assemble(site, downloaded, Path(scratch, "work"))
        place(site, folder)


def usual_downloads() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.cache", "kf-widgets")


def _python_command() -> str:
    """Any Python can serve the site, but an environment's own name for it may not be on the PATH."""
    return next(filter(shutil.which, (Path(sys.executable).stem, "python3", "py")), f'"{sys.executable}"')


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    speak_as_asked(PROGRAM, argv)
    kept = usual_downloads()
    parser = argparse.ArgumentParser(prog=PROGRAM, description=say("site.help.about"), add_help=False)
    add = parser.add_argument
    add("folder", metavar="FOLDER", help=say("site.help.folder"))
    add("--downloads", default=kept, metavar="FOLDER", help=say("site.help.downloads", path=kept).replace("%", "%%"))
    add("--lang", type=str.lower, choices=LANGUAGES, help=say("site.help.lang"))
    add("-h", "--help", action="help", help=say("cli.help.help"))
    return parser.parse_args(argv)
