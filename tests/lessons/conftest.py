from datetime import datetime

import pytest
from ipywidgets import Widget

from kf_widgets.lessons import progress, schedule


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test is a new learner."""
    monkeypatch.setenv("KF_WIDGETS_HOME", str(tmp_path))
    yield tmp_path
    Widget.close_all()


class Clock:
    now = datetime(2027, 1, 4, 12).timestamp()

    def time(self):
        return self.now

    def pass_days(self, days):
        self.now += days * 24 * 3600


@pytest.fixture
def clock(monkeypatch):
    """The learner's progress is kept by this clock, which stands still at noon."""
    stopped = Clock()
    for module in (progress, schedule):
        monkeypatch.setattr(module, "time", stopped)
    return stopped
