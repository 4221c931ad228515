import queue
import webbrowser

import pytest

from kf_widgets.cli import main
from kf_widgets.launcher import content, starting


def test_the_default_folder_is_in_the_users_home(package, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert main(["--copy-only"]) == 0
    assert (tmp_path / "KeyForge-course/tutorials/pl/01-start.ipynb").is_file()


def test_help_speaks_the_chosen_language(capsys):
    with pytest.raises(SystemExit):
        main(["--help", "--lang", "PL"])
    assert "tylko skopiuj notatniki" in capsys.readouterr().out


@pytest.mark.parametrize("port", ["eighty", "-1", "65536", ""])
def test_a_bad_port_is_refused_before_anything_is_copied(tmp_path, port, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path / "course"), "--port", port])
    assert "from 0 to 65535" in capsys.readouterr().err
    assert not (tmp_path / "course").exists()


def test_the_first_notebook_is_the_first_in_order(package):
    assert content.first_notebook("pl") == "tutorials/pl/01-start.ipynb"


def test_the_browser_opens_the_address_that_is_printed(package, tmp_path, monkeypatch, capsys):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(starting, "serve", lambda *_, on_ready, **__: on_ready("the-address"))
    assert main([str(tmp_path / "course")]) == 0
    assert opened.get(timeout=30) == "the-address"
    assert "the-address" in capsys.readouterr().out
