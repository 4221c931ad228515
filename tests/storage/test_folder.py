import os
import subprocess
import sys
from pathlib import Path

import filelock
import pytest

from kf_widgets.storage import folder, writing
from kf_widgets.storage.folder import FolderStore
from kf_widgets.storage.writing import write_atomically

# It stops in the middle of a save until its input ends.
WRITER = """
import os, pathlib, sys
from kf_widgets.storage.writing import write_atomically
os.fsync = lambda _: (print(flush=True), sys.stdin.read())
write_atomically(pathlib.Path(sys.argv[1]), b"theirs")
"""


@pytest.fixture
def store(tmp_path):
    return FolderStore(tmp_path)


@pytest.fixture
def writer(tmp_path):
    """Another process, which has been in the middle of saving game.json for a long time."""
    command = [sys.executable, "-c", WRITER, tmp_path / "game.json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        (draft,) = tmp_path.iterdir()
        os.utime(draft, (0, 0))
        yield process


def test_files_are_written_listed_renamed_and_removed_by_name(store):
    assert (store.read("a/b.json", 9), store.list("a")) == (None, {})
    store.write("a/b.json", b"123")
    store.rename("a/b.json", "a/c.json")
    assert (list(store.list("a")), store.read("a/c.json", 2)) == (["a/c.json"], b"12")
    for _ in range(2):
        store.remove("a/c.json")
    assert store.list("a") == {}


@pytest.mark.parametrize("name", ["game.json", "other.json"])
def test_the_next_save_clears_away_a_killed_ones_draft(store, writer, name):
    writer.kill()
    writer.wait()
    store.write(name, b"ours")
    assert list(store.list("")) == [name]


def test_a_live_writers_draft_is_spared_however_old(store, writer):
    store.write("game.json", b"ours")
    writer.stdin.close()
    assert writer.wait() == 0
    assert store.read("game.json", 9) == b"theirs"


def test_outside_the_store_only_old_drafts_of_the_saved_file_are_cleared(tmp_path):
    spared = {".game.json.tmp", ".other.json.0123abcd.tmp"}
    for name in (*spared, ".game.json.0123abcd.tmp"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    (tmp_path / ".game.json.99999999.tmp").touch()
    write_atomically(tmp_path / "game.json", b"")
    assert {path.name for path in tmp_path.iterdir()} == {*spared, ".game.json.99999999.tmp", "game.json"}


def refuse_to_replace(monkeypatch, times):
    replace, refusals = Path.replace, iter(range(times))

    def while_read(draft, path):
        if next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", while_read)
    monkeypatch.setattr(writing.time, "sleep", lambda _: None)


def test_a_save_waits_for_a_reader_on_windows(store, monkeypatch):
    refuse_to_replace(monkeypatch, times=3)
    store.write("a.json", b"new")
    assert store.read("a.json", 9) == b"new"


def test_a_save_that_stays_refused_leaves_the_old_file_alone(store, monkeypatch):
    store.write("a.json", b"old")
    refuse_to_replace(monkeypatch, times=99)
    with pytest.raises(PermissionError):
        store.write("a.json", b"new")
    assert (list(store.list("")), store.read("a.json", 9)) == (["a.json"], b"old")


@pytest.fixture
def no_flock(monkeypatch):
    class Unsupported(filelock.FileLock):
        def _acquire(self):
            raise NotImplementedError

    monkeypatch.setattr(filelock, "FileLock", Unsupported)
    monkeypatch.setattr(folder, "LOCK_SECONDS", 0)


@pytest.mark.usefixtures("no_flock")
def test_a_disk_without_locks_still_keeps_others_out(store):
    for _ in range(2):
        with store.lock("a.json"), pytest.raises(TimeoutError), store.lock("a.json"):
            pass


@pytest.mark.usefixtures("no_flock")
def test_on_such_a_disk_a_killed_holder_does_not_block_for_good(store, tmp_path):
    marker = tmp_path / ".kf-widgets" / "a.json.held"
    marker.parent.mkdir()
    marker.touch()
    os.utime(marker, (0, 0))
    with store.lock("a.json"):
        assert marker.stat().st_mtime > 0
    assert not marker.exists()
