"""Kernels: which Python they run, and when they end."""

from __future__ import annotations

import asyncio
import secrets
import socket
import sys
from pathlib import Path
from subprocess import Popen
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import default

from kf_widgets.launcher.head_start import PAGES_NEED, HeadStarted
from kf_widgets.storage.store import PRIVATE_FOLDER

SPARES_ARGUMENTS = [
    f"--IPKernelApp.exec_lines=import {', '.join(PAGES_NEED)}",
    "--HistoryManager.enabled=False",
]
# The page that took the last spare comes first.
NEXT_SPARE_SECONDS = 0.5
CHECK_SECONDS = 10.0
# Long enough for a reload or a dropped connection.
CHECKS_BEFORE_SHUTDOWN = 12
# Voilà's page connects only after all of its cells have run.
CHECKS_BEFORE_SHUTDOWN_IF_BUSY = 90


def holds_sockets(folder: Path) -> bool:
    """Not if its path is too long for a socket's, or its file system has none. We have tried only Linux."""
    if sys.platform != "linux":
        return False
    try:
        with socket.socket(socket.AF_UNIX) as trial:
            trial.bind(str(folder / "as-long-as-a-kernels-socket"))
    except OSError:
        return False
    return True


class OwnPythonOnly(KernelSpecManager):
    """With no folders to search, Jupyter offers one kernel, `python3`, which runs `sys.executable`."""

    @default("kernel_dirs")
    def _no_folders(self) -> list[str]:
        return []


class CourseKernels(AsyncMappingKernelManager):
    """Kernels write to the server's log, not to the player's terminal. A spare one waits for the next page."""

    head_start: Popen[bytes] | None = None
    """The process that is to become the first spare."""
    socket_folder: Path | None = None
    """Without it kernels use TCP ports, which another program can take between their choice and the kernel's start."""
    _stopping = False
    _spare: tuple[str, asyncio.Future[str]] | None = None

    def pre_start_kernel(self, kernel_name: str | None, kwargs: Any) -> tuple[KernelManager, str, str]:
        kernel, name, kernel_id = super().pre_start_kernel(kernel_name, kwargs)
        if self.socket_folder:
            kernel.transport, kernel.cache_ports = "ipc", False
            kernel.ip = str(self.socket_folder / secrets.token_hex(8))
        if self.head_start and self._spare and kernel_id == self._spare[0]:
            kernel.provisioner = HeadStarted(kernel_id=kernel_id, kernel_spec=kernel.kernel_spec, parent=kernel)
            kernel.provisioner.waiting, self.head_start = self.head_start, None
        return kernel, name, kernel_id

    async def start_kernel(self, **kwargs: Any) -> str:  # type: ignore[override]
        return await super().start_kernel(stdout=sys.stderr, stderr=sys.stderr, **kwargs)

    def keep_spare(self) -> tuple[str, asyncio.Future[str]]:
        if self._spare is None:
            kernel_id = self.new_kernel_id()
            starting = self.start_kernel(kernel_id=kernel_id, path=PRIVATE_FOLDER, extra_arguments=SPARES_ARGUMENTS)
            self._spare = kernel_id, asyncio.ensure_future(starting)
        return self._spare

    async def take_spare(self) -> str:
        (_, starting), self._spare = self.keep_spare(), None
        kernel_id = await starting
        asyncio.get_running_loop().call_later(NEXT_SPARE_SECONDS, lambda: self._stopping or self.keep_spare())
        return kernel_id

    async def shutdown_all(self, now: bool = False) -> None:  # type: ignore[override]
        """Jupyter's own fails on a kernel that is still starting or ending, and then the server never stops."""
        self._stopping = True
        await asyncio.gather(*self._pending_kernels.values(), *(self._spare or ())[1:], return_exceptions=True)
        await super().shutdown_all(now)

    def list_kernels(self) -> list[dict[str, Any]]:
        """Without the spare, which is nobody's to see or to end."""
        kernels = super().list_kernels()  # type: ignore[no-untyped-call]
        return [kernel for kernel in kernels if not self._spare or kernel["id"] != self._spare[0]]


class AbandonedKernels:
    """Ends the kernels that no page is connected to.

    Jupyter's own culling counts from a kernel's last work, so after a long pause it would end a kernel in the moment
    between a computer's waking and its page's reconnecting. This counts checks without a page, and none runs in sleep.
    """

    def __init__(self, manager: Any) -> None:
        self._manager = manager
        self._checks_alone: dict[str, int] = {}

    async def check(self) -> None:
        alone = [kernel for kernel in self._manager.list_kernels() if not kernel["connections"]]
        self._checks_alone = {kernel["id"]: self._checks_alone.get(kernel["id"], 0) + 1 for kernel in alone}
        for kernel in alone:
            limit = CHECKS_BEFORE_SHUTDOWN_IF_BUSY if kernel["execution_state"] == "busy" else CHECKS_BEFORE_SHUTDOWN
            if self._checks_alone[kernel["id"]] >= limit and kernel["id"] in self._manager:
                await self._manager.shutdown_kernel(kernel["id"])
