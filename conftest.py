"""For the whole run, notebooks' kernels included: English, and a home folder that is not the user's."""

import gc
import sys
import tempfile

import pytest

from tests.notebooks.forked_kernels import forking_manager


def pytest_configure(config):
    # A hook, since fixtures don't reach the cells that nbval runs.
    home = tempfile.TemporaryDirectory(prefix="kf-widgets-", ignore_cleanup_errors=True)
    config.add_cleanup(home.cleanup)
    environment = pytest.MonkeyPatch()
    config.add_cleanup(environment.undo)
    environment.setenv("KF_WIDGETS_HOME", home.name)
    environment.setenv("KF_WIDGETS_LANG", "en")
    # nbval lays out every message for a log that is off, and a widget's first message holds all of its scripts.
    environment.setattr("nbval.kernel.pformat", lambda message: message)
    if sys.platform == "linux":
        environment.setattr("nbval.kernel.KernelManager", forking_manager)
    # Games make many small objects and few cycles, so Python's collector of cycles can run far less often.
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _no_house_rules_left_behind():
    yield
    if house_rules := sys.modules.get("kf_widgets.cards.house_rules"):
        house_rules.DECLARED.clear()
