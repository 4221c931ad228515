"""Each notebook's kernel is forked from a process that has imported what the launcher's first kernel imports ahead.

It is still a new process with nothing run in it, but importing is most of what a notebook costs.
"""

import multiprocessing
import os
import threading
import uuid

from jupyter_client import KernelManager
from jupyter_client.provisioning import LocalProvisioner

from kf_widgets.launcher.head_start import PAGES_NEED

IMPORTED_AHEAD = ["ipykernel.kernelapp", "ipykernel.debugger", *PAGES_NEED, __name__]


def _end_with_pytest():
    multiprocessing.parent_process().join()
    os._exit(1)


def _become_a_kernel(arguments, environment, folder):
    from ipykernel.kernelapp import IPKernelApp

    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    # As nbval has it.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    threading.Thread(target=_end_with_pytest, daemon=True).start()
    IPKernelApp.launch_instance(arguments)


class Fork(LocalProvisioner):
    async def launch_kernel(self, cmd, *, env, cwd, **_):
        forking = multiprocessing.get_context("forkserver")
        forking.set_forkserver_preload(IMPORTED_AHEAD)
        self.process = forking.Process(target=_become_a_kernel, args=(cmd[cmd.index("-f") :], env, cwd))
        self.process.start()
        self.pid = self.pgid = self.process.pid
        return self.connection_info

    async def poll(self):
        return self.process.exitcode if self.process else 0

    async def wait(self):
        process, self.process = self.process, None
        process.join()
        return process.exitcode


def forking_manager(**options):
    manager = KernelManager(kernel_id=str(uuid.uuid4()), **options)
    manager.provisioner = Fork(kernel_id=manager.kernel_id, kernel_spec=manager.kernel_spec, parent=manager)
    return manager
