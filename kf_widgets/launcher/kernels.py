"""Kernels: which Python they run, and when they end."""

from __future__ import annotations

import sys
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import default

CHECK_SECONDS = 10.0
# Long enough for a reload or a dropped connection.
CHECKS_BEFORE_SHUTDOWN = 12
# A live page connects only after all of its cells have run.
CHECKS_BEFORE_SHUTDOWN_IF_BUSY = 90


class OwnPythonOnly(KernelSpecManager):
    """With no folders to search, Jupyter offers one kernel, `python3`, which runs `sys.executable`."""

    @default("kernel_dirs")
    def _no_folders(self) -> list[str]:
        return []


class QuietKernels(AsyncMappingKernelManager):
    """Kernels write to the server's log, not to the player's terminal."""

    async def start_kernel(self, **kwargs: Any) -> str:  # type: ignore[override]
        return await super().start_kernel(stdout=sys.stderr, stderr=sys.stderr, **kwargs)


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
