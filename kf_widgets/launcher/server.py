"""One Jupyter server, on loopback and behind a token, for the live pages and JupyterLab.

It has a new token at each start, and ignores the server settings and kernels of any other Jupyter. An open page keeps
its kernel however long it is idle. Leaving a live page ends its kernel at once, and any other kernel ends after 2
minutes without a page, or 15 if it is busy. On a JupyterHub, the Hub decides where it listens and who may enter.
"""

from __future__ import annotations

import asyncio
import contextlib
import logging
import os
import secrets
import signal
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from subprocess import Popen
from typing import Any

from jupyter_server.serverapp import ServerApp
from tornado.ioloop import PeriodicCallback
from traitlets.config import Config

from kf_widgets.launcher import hub, kernels
from kf_widgets.launcher.lab_page import add_script, lab_address, lab_page_config
from kf_widgets.launcher.live_page import live_address, opening_notebook
from kf_widgets.launcher.routes import START, routes
from kf_widgets.launcher.storage import WidgetFreeStorage
from kf_widgets.launcher.templates import MESSAGE_PAGES, override
from kf_widgets.launcher.voila_page import voila_config
from kf_widgets.storage.store import PRIVATE_FOLDER

LOOPBACK = "127.0.0.1"


class CourseServer(ServerApp):
    language_is_fixed = False

    @property
    def config_file_paths(self) -> list[str]:
        """None: settings made for another Jupyter could open this one to the network, or move its pages."""
        return []

    def init_signal(self) -> None:
        """Stop at once, without Jupyter's question, on Ctrl+C and when the terminal closes."""
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: self.stop(from_signal=True))

    def load_server_extensions(self) -> None:
        """Our addresses come first, since some of them are Voilà's too."""
        ours = routes(self.base_url, self.language_is_fixed)
        self.web_app.add_handlers(".*$", ours)  # type: ignore[no-untyped-call]
        super().load_server_extensions()


def run_server(
    folder: Path,
    *,
    port: int,
    lab: bool,
    on_hub: bool,
    language_is_fixed: bool,
    first_kernel: Popen[bytes] | None,
    on_ready: Callable[[str], None],
) -> None:
    """Run until stopped. Raises SystemExit if Jupyter can't start."""
    notebook = opening_notebook()
    page = live_address(notebook) if notebook and not lab else lab_address(notebook or "")
    token = secrets.token_hex(24)
    with tempfile.TemporaryDirectory(prefix="kf-widgets-", ignore_cleanup_errors=True) as scratch:
        config = {
            **_server_config(folder, page if lab else START),
            **voila_config(),
            **lab_page_config(folder / PRIVATE_FOLDER / "lab-settings", workspaces=Path(scratch)),
        }
        if on_hub:
            config["ServerApp"]["jpserver_extensions"][hub.EXTENSION] = True
        else:
            config["ServerApp"] |= {"ip": LOOPBACK, "port": port, "port_retries": 50}
            config["IdentityProvider"] = {"token": token}
        server = CourseServer.instance(config=Config(config))
        server.language_is_fixed = language_is_fixed
        with _without_other_settings(scratch):
            server.initialize(argv=[], find_extensions=False)
        assert isinstance(server.kernel_manager, kernels.CourseKernels)
        server.kernel_manager.socket_folder = Path(scratch) if kernels.holds_sockets(Path(scratch)) else None
        # Ours send the user to a terminal, which on a Hub is not theirs.
        messages = {} if on_hub else MESSAGE_PAGES
        add_script(server.web_app.settings["lab_jinja2_env"], messages)
        for name in ("jinja2_env", "voila_jinja2_env"):
            override(server.web_app.settings[name], messages)
        if not on_hub:
            server.io_loop.add_callback(on_ready, f"http://{LOOPBACK}:{server.port}{page}?token={token}")
        server.io_loop.add_callback(_tend_kernels, server, first_kernel)
        server.start()
        server.io_loop.run_sync(_cancel_requests)


@contextlib.contextmanager
def _without_other_settings(empty_folder: str) -> Iterator[None]:
    """Voilà would obey any voila.json, and run any voila.py, in the current folder or among Jupyter's settings."""
    os.environ["JUPYTER_NO_CONFIG"] = "1"
    try:
        with contextlib.chdir(empty_folder):
            yield
    finally:
        del os.environ["JUPYTER_NO_CONFIG"]


def _tend_kernels(server: ServerApp, first_kernel: Popen[bytes] | None) -> None:
    assert isinstance(server.kernel_manager, kernels.CourseKernels)
    if first_kernel:
        server.kernel_manager.head_start = first_kernel
        server.kernel_manager.keep_spare()
    PeriodicCallback(kernels.AbandonedKernels(server.kernel_manager).check, kernels.CHECK_SECONDS * 1000).start()


async def _cancel_requests() -> None:
    """A page that was still loading holds a thread, and Python would wait for that thread for ever."""
    if requests := asyncio.all_tasks() - {asyncio.current_task()}:
        for request in requests:
            request.cancel()
        await asyncio.wait(requests, timeout=5)


def _server_config(folder: Path, page: str) -> dict[str, Any]:
    return {
        "ServerApp": {
            "root_dir": str(folder),
            "default_url": page,
            "open_browser": False,
            "allow_root": True,
            "log_level": logging.WARNING,
            "jpserver_extensions": {"jupyterlab": True, "voila.server_extension": True},
            "reraise_server_extension_failures": True,
            "contents_manager_class": WidgetFreeStorage,
            "kernel_manager_class": kernels.CourseKernels,
            "kernel_spec_manager_class": kernels.OwnPythonOnly,
        },
    }
