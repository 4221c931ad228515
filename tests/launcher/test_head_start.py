import asyncio

import pytest
from jupyter_client import AsyncKernelManager

from kf_widgets.launcher import head_start


@pytest.fixture
def waiting(tmp_path):
    with (tmp_path / "log").open("w") as log, head_start.begin(tmp_path, log) as process:
        yield process
        process.kill()


async def kernels_process_id(waiting):
    manager, printed = AsyncKernelManager(), []
    manager.provisioner = head_start.HeadStarted(kernel_id="first", kernel_spec=manager.kernel_spec, parent=manager)
    manager.provisioner.waiting = waiting
    await manager.start_kernel()
    client = manager.client()
    client.start_channels()
    await client.wait_for_ready(timeout=60)
    await client.execute_interactive("import os; print(os.getpid())", output_hook=printed.append)
    client.stop_channels()
    await manager.shutdown_kernel(now=True)
    return next(int(message["content"]["text"]) for message in printed if message["msg_type"] == "stream")


def test_the_waiting_process_becomes_the_kernel_and_ends_with_it(waiting):
    assert asyncio.run(kernels_process_id(waiting)) == waiting.pid
    assert waiting.poll() is not None


def test_if_it_has_died_a_kernel_starts_in_the_usual_way(waiting):
    waiting.kill()
    waiting.wait()
    assert asyncio.run(kernels_process_id(waiting)) != waiting.pid


def test_it_ends_by_itself_if_the_server_never_starts(waiting):
    waiting.stdin.close()
    assert waiting.wait(60) == 0
