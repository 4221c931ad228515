"""The `kf-widgets` command: its arguments and what it prints."""

from __future__ import annotations

import argparse
import os
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

from kf_widgets.launcher import content
from kf_widgets.launcher.copying import copy_course
from kf_widgets.launcher.hub import prepare_for_hub
from kf_widgets.lessons.bookmark import bookmark
from kf_widgets.storage.folder import DEFAULT_FOLDER, HOME_VARIABLE
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say, settings
from kf_widgets.text.terminal import speak_as_asked

DEFAULT_PORT = 8574
HIGHEST_PORT = 65535


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parse(argv)
    try:
        _run(arguments)
    except KeyForgeError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        _tell("stopped")
    return 0


def _run(arguments: argparse.Namespace) -> None:
    if arguments.hub:
        prepare_for_hub()
    folder = _resolve(arguments.folder)
    # From here on, this is the user's folder for us and for the kernels.
    os.environ[HOME_VARIABLE] = str(folder)
    if not arguments.lang and (remembered := bookmark().peek().language) in LANGUAGES:
        settings.language = remembered
    for message in copy_course(content.shipped_files(), folder):
        print(message, flush=True)
    _tell("folder", folder=folder)
    if arguments.copy_only:
        return

    _tell("starting")
    from kf_widgets.launcher.starting import serve  # Only a server needs Jupyter.

    def announce(address: str) -> None:
        _tell("open_this" if arguments.no_browser else "opening", address=address)
        _tell("how_to_stop")
        if not arguments.no_browser:
            # Some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(
        folder,
        port=arguments.port,
        lab=arguments.lab,
        on_hub=arguments.hub,
        language_is_fixed=bool(arguments.lang),
        on_ready=announce,
    )
    _tell("stopped")


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    speak_as_asked("kf-widgets", argv)
    parser = argparse.ArgumentParser(prog="kf-widgets", description=say("cli.help.about"), add_help=False)
    add = parser.add_argument
    add("folder", nargs="?", default=DEFAULT_FOLDER, metavar="FOLDER", help=say("cli.help.folder", path=DEFAULT_FOLDER))
    add("--lang", type=str.lower, choices=LANGUAGES, help=say("cli.help.lang"))
    add("--lab", action="store_true", help=say("cli.help.lab"))
    add("--no-browser", action="store_true", help=say("cli.help.no_browser"))
    add("--port", type=_port, default=DEFAULT_PORT, metavar="N", help=say("cli.help.port", port=DEFAULT_PORT))
    add("--copy-only", action="store_true", help=say("cli.help.copy_only"))
    add("--hub", action="store_true", help=say("cli.help.hub"))
    add("-h", "--help", action="help", help=say("cli.help.help"))
    return parser.parse_args(argv)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(say("cli.errors.port", text=text, highest=HIGHEST_PORT))
    return int(text)


def _resolve(folder: str) -> Path:
    try:
        return Path(folder).expanduser().resolve()
    except (OSError, RuntimeError) as error:
        raise KeyForgeError(say("cli.errors.cannot_write", path=folder, reason=error)) from error


def _tell(message: str, **values: object) -> None:
    print(say(f"cli.{message}", **values), flush=True)
