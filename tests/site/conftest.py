"""The command with stand-ins for Node.js, npm and pip, and for the long work of making the site's files."""

import hashlib
import json
import sys

import pytest

from kf_widgets.site.building import command, downloads
from kf_widgets.site.building.versions import FORMAT, RECORD

WORKING = {"node": "echo v20.1.0", "npm": "printf runtime > runtime.tgz", "python": "printf wheel > a.whl"}


class Builder:
    def __init__(self, base, capsys):
        self.programs, self.kept, self.folder = base / "bin", base / "pobrane pliki", base / "Moja żółta" / "strona"
        self.files = {"index.html": "one", "app-1/site.js": "one", "tutorials/en/old.html": "one"}
        self._capsys = capsys
        self.programs.mkdir()
        for name, script in WORKING.items():
            self.stand_in(name, script)

    def stand_in(self, name, script):
        (self.programs / name).write_text(f"#!/bin/sh\n{script}\n", "utf-8")
        (self.programs / name).chmod(0o755)

    def assemble(self, site, *_):
        for name, text in (self.files | {RECORD: json.dumps({"format": FORMAT, "files": [*self.files]})}).items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_text(text, "utf-8")

    def _run(self, flags):
        return command.main([str(self.folder), "--downloads", str(self.kept), *flags]), self._capsys.readouterr()

    def builds(self, *flags):
        status, said = self._run(flags)
        assert (status, said.err) == (0, "")
        return said.out

    def complaint(self, *flags):
        status, said = self._run(flags)
        assert status == 1
        return said.err

    def contents(self):
        """A folder counts too, so that an empty one shows."""
        paths = self.folder.rglob("*")
        return {path.relative_to(self.folder).as_posix(): path.is_dir() or path.read_text("utf-8") for path in paths}


@pytest.fixture
def builder(tmp_path, monkeypatch, capsys):
    if sys.platform == "win32":
        pytest.skip("The stand-ins are shell scripts.")
    builder = Builder(tmp_path, capsys)
    runtime, wheel = (hashlib.sha256(data).hexdigest() for data in (b"runtime", b"wheel"))
    monkeypatch.setattr(downloads, "PINS", {"npm": {"pyodide@1.2.3": runtime}, "pip": {"comm==4.5": wheel}})
    monkeypatch.setenv("PATH", str(builder.programs))
    monkeypatch.setattr(sys, "executable", str(builder.programs / "python"))
    monkeypatch.setattr(command, "assemble", builder.assemble)
    return builder
