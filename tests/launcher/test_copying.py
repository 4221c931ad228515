import codecs
import errno
import json
import os
import shutil

import nbformat
import pytest

from kf_widgets.cli import main
from tests.browser.jupyter import write_notebook

START = "tutorials/en/01-start.ipynb"
NEW = "tutorials/en/01-start.new.ipynb"
MANIFEST = ".kf-widgets/manifest.json"


@pytest.fixture
def folder(package, tmp_path):
    folder = tmp_path / "Mój kurs żółć"
    launch(folder)
    return folder


def launch(folder):
    assert main([str(folder), "--copy-only"]) == 0


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.parent.name != ".kf-widgets")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def code(path):
    return "".join(json.loads(path.read_bytes())["cells"][0]["source"])


def test_the_first_run_copies_every_file(package, folder):
    assert files(folder) == files(package)


def test_checkpoints_are_not_copied(package, folder):
    write_notebook(package / "tutorials/en/.ipynb_checkpoints/01-start-checkpoint.ipynb", ["1"])
    launch(folder)
    assert not (folder / "tutorials/en/.ipynb_checkpoints").exists()


def test_a_deleted_notebook_comes_back(package, folder):
    (folder / START).unlink()
    launch(folder)
    assert files(folder) == files(package)


def test_an_upgrade_refreshes_a_notebook_that_was_only_run_and_autosaved(package, folder, capsys):
    notebook = json.loads((folder / START).read_bytes())
    notebook["metadata"]["language_info"] = {"name": "python"}
    cell = notebook["cells"][0]
    cell.update(id="other", source="".join(cell["source"]), execution_count=7)
    cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "hello"}]
    notebook["cells"].append({**cell, "id": "blank", "source": ""})
    (folder / START).write_text(json.dumps(notebook), "utf-8")
    write_notebook(package / START, ["'second edition'"])
    launch(folder)
    assert files(folder) == files(package)
    assert f"Updated to the new version: {START}" in capsys.readouterr().out


def test_a_changed_notebook_is_left_alone_until_there_is_a_new_version(folder):
    write_notebook(folder / START, ["'mine'"])
    before = files(folder)
    launch(folder)
    assert files(folder) == before


def test_an_upgrade_puts_the_new_version_beside_a_changed_notebook_once(package, folder, capsys):
    write_notebook(folder / START, ["'mine'"])
    write_notebook(package / START, ["'second edition'"])
    launch(folder)
    assert (code(folder / START), code(folder / NEW)) == ("'mine'", "'second edition'")
    assert "01-start.new.ipynb" in capsys.readouterr().out
    (folder / NEW).unlink()
    launch(folder)
    assert not (folder / NEW).exists()


def test_a_later_upgrade_replaces_the_copy_beside_only_if_it_is_untouched(package, folder):
    write_notebook(folder / START, ["'mine'"])
    for edition in ("2", "3"):
        write_notebook(package / START, [edition])
        launch(folder)
    assert code(folder / NEW) == "3"
    write_notebook(folder / NEW, ["'also mine'"])
    write_notebook(package / START, ["4"])
    launch(folder)
    kept = {path.name: code(path) for path in folder.glob("tutorials/en/01*")}
    assert kept == {"01-start.ipynb": "'mine'", "01-start.new.ipynb": "'also mine'", "01-start.new-2.ipynb": "4"}


def test_other_files_follow_the_same_rule_whatever_their_line_ends(package, folder):
    name = "rules_examples/README.md"
    (folder / name).write_bytes(b"Rules\r\nexamples\r\n")
    (package / name).write_bytes(b"Second")
    launch(folder)
    assert (folder / name).read_bytes() == b"Second"
    (folder / name).write_bytes(b"Mine")
    (package / name).write_bytes(b"Third")
    launch(folder)
    assert [path.read_bytes() for path in sorted(folder.glob("rules_examples/*"))] == [b"Mine", b"Third"]


@pytest.mark.parametrize(
    "manifest",
    [None, b"", b"\xff{", b"[]", b"[" * 100_000, b'{"version": 1, "given": 3}'],
    ids=lambda data: repr(data)[:30],
)
def test_a_missing_or_damaged_manifest_loses_nothing(package, folder, manifest, capsys):
    write_notebook(folder / START, ["'mine'"])
    before = files(folder)
    (folder / MANIFEST).unlink()
    if manifest is not None:
        (folder / MANIFEST).write_bytes(manifest)
    launch(folder)
    assert files(folder) == before | {NEW: (package / START).read_bytes()}
    assert json.loads((folder / MANIFEST).read_bytes())["version"] == 1
    assert ("manifest.damaged.json" in capsys.readouterr().out) == (manifest is not None)


def test_a_newer_manifest_is_left_alone_and_loses_nothing(package, folder, capsys):
    write_notebook(folder / START, ["'mine'"])
    before = files(folder)
    (folder / MANIFEST).write_bytes(b'{"version": 99}')
    launch(folder)
    assert files(folder) == before | {NEW: (package / START).read_bytes()}
    assert (folder / MANIFEST).read_bytes() == b'{"version": 99}'
    assert capsys.readouterr().out.count("A newer kf-widgets") == 1


def test_the_draft_of_a_copy_that_was_killed_is_cleared_away(folder):
    draft = (folder / START).with_name(".01-start.ipynb.0123abcd.tmp")
    draft.write_bytes(b"{")
    os.utime(draft, (0, 0))
    launch(folder)
    assert not draft.exists()


@pytest.mark.parametrize("damage", [b"", b'{"cells": [{"source": "my no', b"\xff\xfe", b"[]", b'{"cells": [1]}'])
def test_a_damaged_notebook_is_kept_beside_a_fresh_one(package, folder, damage, capsys):
    (folder / START).write_bytes(damage)
    launch(folder)
    assert files(folder) == files(package) | {"tutorials/en/01-start.damaged.ipynb": damage}
    assert "01-start.damaged.ipynb" in capsys.readouterr().out


def test_a_notebook_saved_with_a_byte_order_mark_is_not_damaged(folder):
    write_notebook(folder / START, ["'mine'"])
    before = files(folder)
    (folder / START).write_bytes(codecs.BOM_UTF8 + before[START])
    launch(folder)
    assert files(folder) == before


BREAKAGES = {
    "no metadata": lambda notebook: notebook.pop("metadata"),
    "no format": lambda notebook: notebook.pop("nbformat"),
    "no minor format": lambda notebook: notebook.pop("nbformat_minor"),
    "a format in quotes": lambda notebook: notebook.update(nbformat="4"),
    "null metadata": lambda notebook: notebook.update(metadata=None),
    "a cell without metadata": lambda notebook: notebook["cells"][0].pop("metadata"),
    "a cell without outputs": lambda notebook: notebook["cells"][0].pop("outputs"),
}


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_a_notebook_that_lacks_a_field_is_mended_and_keeps_the_users_work(package, folder, breakage):
    path = folder / "tutorials/en/01-start.ipynb"
    write_notebook(path, ["'mine'"])
    notebook = json.loads(path.read_bytes())
    BREAKAGES[breakage](notebook)
    path.write_text(json.dumps(notebook), "utf-8")
    assert main([str(folder), "--copy-only"]) == 0
    assert [cell.source for cell in nbformat.read(path, 4).cells] == ["'mine'"]


@pytest.mark.parametrize("name", ["", "tutorials"])
def test_a_file_in_place_of_a_folder_is_named_and_kept(folder, name, capsys):
    shutil.rmtree(folder / name)
    (folder / name).write_bytes(b"mine")
    assert main([str(folder), "--copy-only"]) == 1
    assert f"{folder / name} is a file" in capsys.readouterr().err
    assert (folder / name).read_bytes() == b"mine"


@pytest.mark.parametrize("number", [errno.EROFS, errno.ENOSPC])
def test_a_folder_that_cannot_be_written_gets_a_message_and_no_change(package, folder, number, monkeypatch, capsys):
    def refuse(_):
        raise OSError(number, os.strerror(number))

    write_notebook(package / START, ["'second edition'"])
    before = files(folder)
    # File permissions would not do: they bind neither root nor Windows folders.
    monkeypatch.setattr(os, "fsync", refuse)
    assert main([str(folder), "--copy-only"]) == 1
    message = capsys.readouterr().err
    assert f"Can't write to {folder}" in message
    assert os.strerror(number) in message
    assert files(folder) == before
    assert [path for path in (folder / ".kf-widgets").iterdir() if path.suffix != ".lock"] == [folder / MANIFEST]
