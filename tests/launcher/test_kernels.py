import asyncio

from kf_widgets.launcher.kernels import (
    CHECKS_BEFORE_SHUTDOWN,
    CHECKS_BEFORE_SHUTDOWN_IF_BUSY,
    AbandonedKernels,
    holds_sockets,
)


class OneKernel:
    def __init__(self):
        self.alive = True
        self.watcher = AbandonedKernels(self)

    def __contains__(self, _):
        return self.alive

    def list_kernels(self):
        return [self.model] if self.alive else []

    async def shutdown_kernel(self, _):
        self.alive = False

    def survives(self, checks, connections, state="idle"):
        self.model = {"id": "k", "connections": connections, "execution_state": state}
        for _ in range(checks):
            asyncio.run(self.watcher.check())
        return self.alive


def test_a_kernel_with_no_page_ends():
    assert not OneKernel().survives(CHECKS_BEFORE_SHUTDOWN, connections=0)


def test_a_page_left_open_over_lunch_keeps_its_kernel_through_dropped_connections():
    kernel = OneKernel()
    for _ in range(2):
        assert kernel.survives(400, connections=1)
        assert kernel.survives(CHECKS_BEFORE_SHUTDOWN - 1, connections=0)


def test_a_busy_kernel_with_no_page_gets_longer_but_ends_too():
    kernel = OneKernel()
    assert kernel.survives(CHECKS_BEFORE_SHUTDOWN_IF_BUSY - 1, connections=0, state="busy")
    assert not kernel.survives(1, connections=0, state="busy")


def test_a_folder_whose_path_is_too_long_for_a_socket_is_not_used(tmp_path):
    folder = tmp_path / ("long" * 25)
    folder.mkdir()
    assert not holds_sockets(folder)
