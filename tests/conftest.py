import pytest

import kf_widgets as kf

pytest.register_assert_rewrite("tests.support")


def pytest_configure(config):
    config.addinivalue_line("markers", "rule(*ids): the rules, by their ids in kf.RULES, that the test checks")


@pytest.fixture(autouse=True)
def _in_english():
    kf.set_language("en")
    yield
    kf.set_language("en")
