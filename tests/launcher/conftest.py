import pytest

from kf_widgets.launcher import content
from kf_widgets.text.language import settings
from tests.browser.jupyter import write_notebook


@pytest.fixture(autouse=True)
def english(tmp_path, monkeypatch):
    # The command sets it for the rest of the process.
    monkeypatch.setenv("KF_WIDGETS_HOME", str(tmp_path))
    before, settings.language = settings.language, "en"
    yield
    settings.language = before


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A small course in place of the real one. Writing in it is an upgrade."""
    root = tmp_path / "package"
    for language in ("en", "pl"):
        write_notebook(root / "tutorials" / language / "02-setup.ipynb", ["'setup'"])
        write_notebook(root / "tutorials" / language / "01-start.ipynb", ["'first edition'"])
    (root / "rules_examples").mkdir()
    (root / "rules_examples" / "README.md").write_bytes(b"Rules\nexamples\n")
    monkeypatch.setattr(content, "ROOT", root)
    return root
