"""The first kernel's process. It starts before the server is imported, so that the two load side by side."""

from __future__ import annotations

import importlib
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen
from typing import IO, Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.launcher import launch_kernel
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

PAGES_NEED = ("kf_widgets.widgets.display", "kf_widgets.widgets.destinations")


def begin(folder: Path, log: IO[str]) -> Popen[bytes]:
    """The process waits to be told which kernel it is. It ends by itself if this one ends first."""
    command = [sys.executable, "-P", "-m", __name__]
    return launch_kernel(command, stdin=PIPE, stdout=log.fileno(), stderr=log.fileno(), cwd=str(folder))


class HeadStarted(LocalProvisioner):
    """Makes a kernel of the waiting process. If that has died, or for a restart, it starts one in the usual way."""

    waiting: Popen[bytes] | None = None

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        process, self.waiting = self.waiting, None
        if process and process.stdin and process.poll() is None:
            with suppress(OSError):
                with process.stdin as orders:
                    orders.write(json.dumps({"argv": cmd[cmd.index("-f") :], "env": kwargs["env"]}).encode())
                # It leads a process group of its own.
                self.process, self.pid, self.pgid = process, process.pid, process.pid
                return self.connection_info
        return await super().launch_kernel(cmd, **kwargs)


def _become_a_kernel() -> None:
    from ipykernel.kernelapp import IPKernelApp

    for name in PAGES_NEED:
        importlib.import_module(name)
    if orders := json.loads(sys.stdin.read() or "{}"):
        os.environ.update(orders["env"])
        IPKernelApp.launch_instance(orders["argv"])


if __name__ == "__main__":
    _become_a_kernel()
