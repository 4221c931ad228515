import pytest

from kf_widgets.cards.sets import ALL_SETS, previewing


@pytest.fixture(autouse=True)
def _every_set_listed():
    with previewing(*ALL_SETS):
        yield
