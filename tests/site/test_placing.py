"""What becomes of the user's folder."""

import errno
import json
import os
import shutil
from itertools import count
from pathlib import Path

import pytest

from kf_widgets.site.building import command, placing
from kf_widgets.site.building.versions import RECORD
from kf_widgets.text.errors import KeyForgeError

SECOND = {"index.html": "two", "app-2/site.js": "two", "rules/en/new.html": "two"}
THEIRS = {"CNAME": "club.example", ".git": True, ".git/HEAD": "main"}


def add_theirs(folder):
    for name, text in THEIRS.items():
        (folder / name).mkdir() if text is True else (folder / name).write_text(text)


def fail_at(patch, owner, name, turn, error):
    real, calls = getattr(owner, name), count(1)

    def failing(*arguments, **options):
        if next(calls) == turn:
            raise error
        return real(*arguments, **options)

    patch.setattr(owner, name, failing)


@pytest.mark.parametrize("files", [{"notes.txt": "mine"}, {RECORD: '{"files": ["a"]}', "a": "mine"}, {RECORD: "[1"}])
def test_a_folder_with_something_else_is_left_as_it_is(builder, files):
    builder.folder.mkdir(parents=True)
    for name, text in files.items():
        (builder.folder / name).write_text(text)
    assert "holds something other than this site" in builder.complaint()
    assert builder.contents() == files


def test_a_file_is_refused_as_the_folder_or_above_it_before_any_download(builder):
    file = builder.folder = builder.folder.parent
    file.write_text("mine")
    assert f"{file} is a file" in builder.complaint()
    builder.folder = file / "site"
    assert f"{file} can't be used" in builder.complaint()
    assert (file.read_text(), builder.kept.exists()) == ("mine", False)


def test_an_unwritable_folder_is_told_before_any_download(builder, monkeypatch):
    builder.folder.mkdir(parents=True)
    # Permissions don't bind root, as whom CI may run.
    fail_at(monkeypatch, Path, "mkdir", 1, PermissionError(errno.EACCES, "Permission denied"))
    assert f"{builder.folder} can't be used (Permission denied)" in builder.complaint()
    assert not builder.kept.exists()


def test_a_rebuild_keeps_what_others_put_there_and_leaves_nothing_stale(builder):
    builder.folder.mkdir(parents=True)
    add_theirs(builder.folder)
    builder.builds()
    (builder.folder / "poster.txt").write_text("mine")
    builder.files = SECOND
    builder.builds()
    contents = builder.contents()
    assert json.loads(contents.pop(RECORD))["files"] == [*SECOND]
    assert contents == SECOND | THEIRS | {"poster.txt": "mine", "app-2": True, "rules": True, "rules/en": True}


def test_a_record_cannot_have_a_file_outside_the_folder_removed(builder):
    builder.builds()
    outside, record = builder.folder.parent / "mine.txt", json.loads(builder.contents()[RECORD])
    outside.touch()
    record["files"] += ["../mine.txt", str(outside)]
    (builder.folder / RECORD).write_text(json.dumps(record))
    builder.builds()
    assert outside.exists()


@pytest.mark.parametrize(
    ("owner", "name", "turn", "error", "told"),
    [
        (command, "assemble", 1, KeyForgeError("Pyodide has failed."), "Pyodide has failed."),
        (command, "assemble", 1, KeyboardInterrupt(), "run the same command again"),
        (shutil, "copyfile", 3, OSError(errno.ENOSPC, "No space left"), "strona can't be used (No space left)"),
    ],
)
def test_a_failed_build_leaves_the_old_site_whole(builder, monkeypatch, owner, name, turn, error, told):
    builder.builds()
    before, builder.files = builder.contents(), SECOND
    fail_at(monkeypatch, owner, name, turn, error)
    assert told in builder.complaint()
    assert builder.contents() == before


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize("turn", range(1, len(SECOND) + 3))
def test_a_build_that_is_stopped_at_any_move_is_made_good_by_the_next(builder, monkeypatch, is_first, turn):
    builder.builds()
    expected, first, builder.files = builder.contents(), builder.files, SECOND
    if is_first:
        shutil.rmtree(builder.folder)
    with monkeypatch.context() as patch:
        fail_at(patch, Path, "replace", turn, KeyboardInterrupt())
        assert "stopped" in builder.complaint()
    left = builder.contents()
    scripts = {"one": "app-1/site.js", "two": "app-2/site.js"}
    assert all(scripts[text] in left for name, text in left.items() if name.endswith(".html"))
    builder.files = first
    builder.builds()
    assert builder.contents() == expected


def test_what_a_killed_build_left_waiting_is_cleared(builder):
    (builder.folder / placing.WAITING).mkdir(parents=True)
    (builder.folder / placing.WAITING / "half.zip").touch()
    builder.builds()
    assert sorted(path.name for path in builder.folder.iterdir()) == ["app-1", "index.html", RECORD, "tutorials"]


def test_the_current_folder_can_be_the_site(builder, monkeypatch):
    builder.folder.mkdir(parents=True)
    monkeypatch.chdir(builder.folder)
    builder.folder = Path(os.curdir)
    builder.builds()
    builder.files = {}
    builder.builds()
    assert [*builder.contents()] == [RECORD]
