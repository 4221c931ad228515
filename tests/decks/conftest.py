import pytest
from ipywidgets import Widget


@pytest.fixture
def new_picker(tmp_path, monkeypatch):
    """Makes pickers that share an empty folder. Their `press` sends what the page would, and gives what is drawn."""
    from kf_widgets.widgets.deck_picker import DeckPicker

    class PressedPicker(DeckPicker):
        def press(self, order, **fields):
            self._obey({"do": order, **fields})
            return self.describe()

    monkeypatch.setenv("KF_WIDGETS_HOME", str(tmp_path))
    yield PressedPicker
    Widget.close_all()
