"""The server can stop at any moment of a kernel's life."""

import asyncio

from kf_widgets.launcher.kernels import NEXT_SPARE_SECONDS, CourseKernels, OwnPythonOnly


def test_a_spare_that_is_still_starting_ends_with_the_rest_and_no_other_follows(tmp_path):
    async def stop_meanwhile():
        kernels = CourseKernels(
            root_dir=str(tmp_path), connection_dir=str(tmp_path), kernel_spec_manager=OwnPythonOnly()
        )
        await kernels.take_spare()
        kernels.keep_spare()
        await asyncio.sleep(0)
        await kernels.shutdown_all(now=True)
        await asyncio.sleep(NEXT_SPARE_SECONDS)
        return kernels.list_kernel_ids()

    assert asyncio.run(stop_meanwhile()) == []
