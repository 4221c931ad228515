"""What comes before the server: its environment, its log, and the first kernel."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Callable
from pathlib import Path

from kf_widgets.launcher import content, head_start
from kf_widgets.storage.store import PRIVATE_FOLDER
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import LANGUAGE_VARIABLE, say, settings


def serve(
    folder: Path, *, port: int, lab: bool, on_hub: bool, language_is_fixed: bool, on_ready: Callable[[str], None]
) -> None:
    """Run until stopped. `on_ready` gets the first page's address as soon as it can be opened, except on a Hub."""
    os.environ[LANGUAGE_VARIABLE] = settings.language
    # The widgets' JavaScript must match our Python packages, not those of another Jupyter.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    # Voilà looks for templates on this path only.
    os.environ["JUPYTER_PATH"] = str(content.PAGES)
    # jsonschema would spend over a second on this optional grammar for IRIs, which none of Jupyter's schemas asks for.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]

    log = folder / PRIVATE_FOLDER / "server.log"
    # Jupyter's messages would bury ours, and mean nothing to a player.
    with log.open("w", encoding="utf-8", buffering=1) as messages, contextlib.redirect_stderr(messages):
        kernel = None if lab else head_start.begin(log.parent, messages)
        from kf_widgets.launcher.server import run_server

        try:
            run_server(
                folder,
                port=port,
                lab=lab,
                on_hub=on_hub,
                language_is_fixed=language_is_fixed,
                first_kernel=kernel,
                on_ready=on_ready,
            )
        except SystemExit as error:
            raise KeyForgeError(say("cli.errors.cannot_start", log=log)) from error
