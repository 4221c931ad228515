"""For the whole run, notebooks' kernels included: English, and a home folder that is not the user's."""

import sys
import tempfile

import pytest


def pytest_configure(config):
    # A hook, since fixtures don't reach the cells that nbval runs.
    home = tempfile.TemporaryDirectory(prefix="kf-widgets-", ignore_cleanup_errors=True)
    config.add_cleanup(home.cleanup)
    environment = pytest.MonkeyPatch()
    config.add_cleanup(environment.undo)
    environment.setenv("KF_WIDGETS_HOME", home.name)
    environment.setenv("KF_WIDGETS_LANG", "en")


@pytest.fixture(autouse=True)
def _no_house_rules_left_behind():
    yield
    if house_rules := sys.modules.get("kf_widgets.cards.house_rules"):
        house_rules.DECLARED.clear()
