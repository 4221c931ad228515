import pytest
from ipywidgets import Widget


@pytest.fixture(autouse=True)
def _close_widgets():
    yield
    Widget.close_all()
