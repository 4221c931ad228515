import shutil
from pathlib import Path

import pytest
from ipywidgets import Widget

RELEASED = Path(__file__).parents[1] / "released"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    """The user's folder, which is empty."""
    monkeypatch.setenv("KF_WIDGETS_HOME", str(tmp_path / "here"))
    yield tmp_path / "here"
    Widget.close_all()


@pytest.fixture
def there(tmp_path):
    return tmp_path / "there"


@pytest.fixture
def full(tmp_path):
    """Another device, with some of everything."""
    return shutil.copytree(RELEASED / "4/home", tmp_path / "full")
