import pytest
from ipywidgets import Widget


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test is a new learner."""
    monkeypatch.setenv("KF_WIDGETS_HOME", str(tmp_path))
    yield tmp_path
    Widget.close_all()
