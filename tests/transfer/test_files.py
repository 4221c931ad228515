"""Exports that can't be used, folders that can't be written, and the Python pair."""

import base64
import json

import pytest

import kf_widgets as kf
from kf_widgets.decks.shelf import shelf
from kf_widgets.lessons.progress import progress
from kf_widgets.storage.folder import FolderStore
from kf_widgets.text.catalogue import reworded
from kf_widgets.transfer.export import FORMAT, export
from tests.transfer.devices import NOTHING_NEW, add, begin_match, edited, exported, files_in, matches, on, tables
from tests.widgets.page import Page

FIELDS = "can't be read .a field is missing"
NEWER = "Update kf-widgets"


def with_value(*path):
    *way, last, value = path

    def edit(parts):
        for name in way:
            parts = parts[name]
        parts[last] = value

    return lambda good: edited(good, edit)


REFUSED = {
    "cut short": (lambda good: good[:-900], "isn't valid JSON"),
    "too big": (lambda good: good + b" " * FORMAT.most_bytes, "over the limit of 60 MB"),
    "newer": (lambda good: good.replace(b'"version":1', b'"version":2', 1), NEWER),
    "a newer part": (with_value("bookmark", "version", 9), NEWER),
    "a newer game": (with_value("games", 1, "file", "game", "version", 9), NEWER),
    "a game of nothing": (with_value("games", 1, "file", "game", 5), FIELDS),
    "a broken position": (with_value("games", 1, "file", "game", "position", "players", []), FIELDS),
    "a step after itself": (with_value("labs", 0, "file", "work", "steps", 1, 0, 1), FIELDS),
    "a table without lines": (with_value("labs", 0, "file", "work", "lines", []), FIELDS),
    "a try that is no move": (with_value("puzzle-tries", "tries", {"a": [["save", "file"]]}), FIELDS),
    "no time": (with_value("games", 0, "time", float("nan")), FIELDS),
    "no time in the bookmark": (with_value("bookmark", "time", float("inf")), FIELDS),
    "a path for a game": (with_value("games", 0, "id", "../../../outside"), FIELDS),
    "a path for a table": (with_value("labs", 0, "id", "../../progress"), FIELDS),
    "a path for a part": (with_value("../outside", []), FIELDS),
    "a saved game": (lambda good: json.dumps(json.loads(good)["parts"]["games"][0]).encode(), "opens in the lab"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_file_that_cannot_be_added_gets_its_cause_and_changes_nothing(full, tmp_path, kind):
    spoil, cause = REFUSED[kind]
    data, before = spoil(exported(full)), files_in(tmp_path)
    with pytest.raises(kf.KeyForgeError, match=f"mine.json.*{cause}"):
        add(data)
    assert files_in(tmp_path) == before


def test_a_file_that_does_not_fit_with_what_is_here_changes_nothing(full, here):
    progress().finish("a" * 600_000)
    data, before = with_value("progress", "finished", ["b" * 600_000])(exported(full)), files_in(here)
    with pytest.raises(kf.KeyForgeError, match=r"more than can be kept .over the limit of 1 MB"):
        add(data)
    assert files_in(here) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_adds_the_same(full, there, encoding):
    clean = exported(full)
    with on(there):
        told = add(clean)
    again = json.dumps(json.loads(clean), indent=2, sort_keys=True).replace("\n", "\r\n").encode(encoding)
    assert (add(again), add(clean)) == (told, NOTHING_NEW)


@pytest.fixture
def refused(monkeypatch):
    """Files whose names hold any of these can't be written."""
    names, write = [], FolderStore.write

    def write_or_refuse(store, name, data):
        if any(each in name for each in names):
            raise OSError("No space left")
        write(store, name, data)

    monkeypatch.setattr(FolderStore, "write", write_or_refuse)
    return names


def test_what_cannot_be_saved_is_named_each_time_and_is_added_later(full, refused):
    data = exported(full)
    refused += ["decks", "labs"]
    added, _, lost = add(data).partition(" Not saved")
    assert ("2 saved games" in added, "deck" in added) == (True, False)
    assert lost.startswith(" (No space left): 2 decks and 1 lab table. Keep the file")
    assert add(data) == f"Not saved{lost}"
    refused.clear()
    assert [add(data), len(shelf().decks()), len(tables())] == ["Added: 2 decks and 1 lab table.", 2, 1]


def test_an_export_takes_what_is_only_in_memory(there, refused):
    refused.append("")
    progress().finish("house/choose")
    shelf().add([kf.random_deck(1)])
    begin_match()
    lab = kf.Lab(kept=True)
    lab.add("Troll")
    lab.add("Urchin")
    lab.close()
    data = export().data
    refused.clear()
    with on(there):
        assert add(data) == "Added: 1 finished lesson, 1 deck, 1 saved game and 1 lab table."
        assert set(tables()[0].cards) == {"troll", "urchin"}


def test_a_table_that_is_saved_at_last_is_exported_once(refused):
    refused.append("")
    lab = kf.Lab(kept=True)
    lab.add("Troll")
    refused.clear()
    lab.add("Urchin")
    assert export().things == ["1 lab table"]


def test_what_cannot_be_read_here_is_left_alone_and_named(full, here, tmp_path):
    begin_match()
    begin_match(seed=1)
    broken = here / matches()[0].name
    broken.write_text(json.dumps(json.loads(broken.read_text()) | {"game": {}}))
    (here / "my-decks.json").write_text('{"version": 9}')
    with pytest.warns(UserWarning, match="The file lacks") as caught:
        path = kf.export_all(tmp_path / "out.json")
    decks, game = (str(each.message) for each in caught)
    assert ("my-decks.json (a newer" in decks, broken.name in game) == (True, True)
    with on(full):
        assert kf.import_all(path) == "Added: 1 saved game."
    path.write_bytes(exported(full))
    with pytest.raises(kf.KeyForgeError, match=r"Added: 5 .* Not saved .a newer kf-widgets .*: 2 decks\."):
        kf.import_all(path)
    assert (here / "my-decks.json").read_text() == '{"version": 9}'


def test_an_export_replaces_only_an_export_from_which_nothing_is_lost(full, here, tmp_path):
    with on(full):
        path = kf.export_all(tmp_path / "out.json")
    progress().finish("house/choose")
    for taken in (path, here / "progress.json"):
        before = taken.read_bytes()
        with pytest.raises(kf.KeyForgeError, match="left alone"):
            kf.export_all(taken)
        assert taken.read_bytes() == before
    kf.import_all(path)
    with pytest.raises(kf.KeyForgeError, match="left alone"):
        kf.export_progress(path)
    assert b"house/choose" in kf.export_all(path).read_bytes()


def test_import_progress_takes_only_the_progress_of_an_export(full, here, tmp_path):
    with on(full):
        path = kf.export_all(tmp_path / "out.json")
    told = kf.import_progress(path)
    assert told.startswith("Added to your progress: 5 finished lessons")
    assert told.endswith("use import_all.")
    assert list(files_in(here)) == [here / "progress.json"]


def test_the_desk_gives_no_empty_file_and_refuses_a_huge_one_unread():
    page = Page(kf.course_map())
    for message, told in [({"do": "download"}, "nothing here"), ({"do": "too_big", "name": "film.mp4"}, "60 MB")]:
        page.widget._on_message(None, message, None)
        assert told in page.parts["desk"]["notice"]["text"]
    assert not any(json.loads(each).get("content", {}).get("download") for each in page.received)


def test_the_desk_says_so_when_a_browser_turns_out_not_to_save(full):
    page, data = Page(kf.course_map()), base64.b64encode(exported(full)).decode()
    page.widget._on_message(None, {"do": "upload", "name": "a.json", "offset": 0, "data": data, "last": True}, None)
    assert page.parts["desk"]["notice"]["tone"] == "done"
    with reworded("not_saving"):
        page.widget._on_message(None, {"do": "refresh"}, None)
    assert page.parts["desk"]["notice"]["text"].endswith("only while this tab is open. Keep the file.")
