"""What each of the package's commands does before it reads its arguments."""

from __future__ import annotations

import argparse
import io
import sys
from collections.abc import Sequence

from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.language import settings


def speak_as_asked(program: str, argv: Sequence[str] | None) -> None:
    """`--lang` is read first, so that the help and the complaints speak that language."""
    # A terminal that lacks Polish letters must not stop the command.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    early = argparse.ArgumentParser(prog=program, add_help=False)
    early.add_argument("--lang", type=str.lower, choices=LANGUAGES)
    settings.language = early.parse_known_args(argv)[0].lang or settings.language
