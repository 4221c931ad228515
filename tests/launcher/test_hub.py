import sys

from kf_widgets import cli


def test_the_flag_is_refused_outside_a_hub_before_anything_is_copied(tmp_path, monkeypatch, capsys):
    monkeypatch.delenv("JUPYTERHUB_SERVICE_URL", raising=False)
    assert cli.main([str(tmp_path / "course"), "--hub"]) == 1
    assert "leave --hub out" in capsys.readouterr().err
    assert not (tmp_path / "course").exists()


def test_a_python_without_the_hubs_extension_is_told_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("JUPYTERHUB_SERVICE_URL", "http://127.0.0.1:0/user/ala/")
    monkeypatch.setitem(sys.modules, "jupyterhub", None)
    assert cli.main([str(tmp_path), "--hub"]) == 1
    assert "pip install jupyterhub" in capsys.readouterr().err
