"""The command line, and putting the finished site in its folder."""

from __future__ import annotations

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from kf_widgets.site.building.assembling import RECORD, assemble, files_of_site
from kf_widgets.site.building.downloads import downloads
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
        print(say("site.errors.cannot_write", path=error.filename, cause=error.strerror), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(say("site.errors.stopped"), file=sys.stderr)
        return 1
    print(say("site.command.done", folder=arguments.folder, python=Path(sys.executable).stem))
    return 0


def build(folder: Path, kept_downloads: Path) -> None:
    """The folder is touched only when the new site is whole. What others have put in it, such as a CNAME, stays."""
    if folder.is_file() or (any(_visible(folder)) and not (folder / RECORD).is_file()):
        raise KeyForgeError(say("site.errors.not_empty", folder=folder))
    folder.mkdir(parents=True, exist_ok=True)
    print(say("site.command.downloading"), flush=True)
    downloaded = downloads(kept_downloads)
    print(say("site.command.building"), flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        assemble(site, downloaded, Path(scratch, "work"))
        outdated = files_of_site(folder) - files_of_site(site)
        shutil.copytree(site, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for path in (folder / name for name in sorted(outdated)):
        path.unlink(missing_ok=True)
        if path.parent.is_dir() and not any(path.parent.iterdir()):
            path.parent.rmdir()


def _visible(folder: Path) -> list[Path]:
    return [path for path in folder.glob("*") if not path.name.startswith(".")]


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    speak_as_asked(PROGRAM, argv)
    kept = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "kf-widgets")
    parser = argparse.ArgumentParser(prog=PROGRAM, description=say("site.help.about"), add_help=False)
    add = parser.add_argument
    add("folder", metavar="FOLDER", help=say("site.help.folder"))
    add("--downloads", default=kept, metavar="FOLDER", help=say("site.help.downloads", path=kept))
    add("--lang", type=str.lower, choices=LANGUAGES, help=say("site.help.lang"))
    add("-h", "--help", action="help", help=say("cli.help.help"))
    return parser.parse_args(argv)
