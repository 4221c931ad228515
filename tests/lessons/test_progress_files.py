import base64
import json
from datetime import date
from pathlib import Path

import pytest

import kf_widgets as kf
from kf_widgets.lessons.progress import FORMAT, ProgressRecord, progress
from kf_widgets.storage.folder import FolderStore
from tests.widgets.page import Page

RELEASED = Path(__file__).parents[1] / "released"
FIGHT, TAUNT = "fight/pick-a-target", "taunt/around-the-guard"
ALL_ADDED = (
    "Added to your progress: 2 finished lessons, answers on 1 rule in the review, results of 2 puzzles, "
    "1 day with the daily puzzle solved and 1 entry from another version of the course."
)


@pytest.fixture
def exported(home, monkeypatch):
    """A file from another device."""
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("KF_WIDGETS_HOME", str(home / "phone"))
        for lesson in (FIGHT, TAUNT, "later/lesson"):
            progress().finish(lesson)
        progress().miss("keyword.taunt", TAUNT)
        progress().try_puzzle("one", True, 900)
        progress().try_puzzle("two", False, 1100)
        progress().solve_puzzle_of(date(2027, 1, 1))
        return kf.export_progress(home / "from the phone.json")


def order(page, **message):
    page.widget._on_message(None, message, None)
    return page.parts["desk"]["notice"]


def test_an_import_adds_and_says_what_was_new(exported):
    progress().finish("house/choose")
    progress().finish(FIGHT)
    assert kf.import_progress(exported) == ALL_ADDED.replace("2 finished lessons", "1 finished lesson")
    record = progress().read()
    assert record.finished == {"house/choose", FIGHT, TAUNT, "later/lesson"}
    assert record[1:] == FORMAT.decode(exported.read_bytes())[1:]
    assert "nothing has changed" in kf.import_progress(exported)
    assert progress().read() == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_an_editor_adds_the_same(exported, encoding):
    clean = exported.read_bytes()
    exported.write_bytes(clean.decode().replace("\n", "\r\n").encode(encoding))
    assert kf.import_progress(exported) == ALL_ADDED
    assert progress().read() == FORMAT.decode(clean)


def test_the_first_releases_own_file_can_be_imported():
    told = kf.import_progress(RELEASED / "1/home/progress.json")
    assert told == "Added to your progress: 5 finished lessons and answers on 1 rule in the review."


REFUSED = {
    "empty": (lambda _: b"", "the file is empty"),
    "cut short": (lambda good: good[:200], "isn't valid JSON"),
    "cut short in UTF-16": (lambda good: good[:200].decode().encode("utf-16"), "isn't valid JSON"),
    "a field gone": (lambda good: good.replace(b'"rules"', b'"rule"'), "a field is missing"),
    "too big": (lambda good: good + b" " * FORMAT.most_bytes, "over the limit of 1 MB"),
    "newer": (lambda good: good.replace(b'"version": 2', b'"version": 3'), "Update kf-widgets"),
    "a saved game": (lambda _: json.dumps(kf.scenario(["Troll"]).position()).encode(), "opens in the lab"),
    "decks": (lambda _: (RELEASED / "1/home/my-decks.json").read_bytes(), "isn't a progress file"),
    "another program's": (lambda _: b'{"version": 7, "cards": []}', "isn't a progress file"),
    "a list of cards": (lambda _: b"2 Troll\n1 Anger\n", "isn't a progress file"),
    "a picture": (lambda _: b"\x89PNG\r\n\x1a\n\xff\xfe", "isn't a progress file"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_file_that_cannot_be_added_gets_its_cause_and_changes_nothing(exported, home, kind):
    spoil, cause = REFUSED[kind]
    progress().finish(FIGHT)
    before = (home / "progress.json").read_bytes()
    exported.write_bytes(spoil(exported.read_bytes()))
    with pytest.raises(kf.KeyForgeError, match=f"from the phone.json.*{cause}"):
        kf.import_progress(exported)
    assert (home / "progress.json").read_bytes() == before == FORMAT.encode(progress().read())


def test_an_import_restores_damaged_progress_at_the_first_try(exported, home):
    (home / "progress.json").write_bytes(b"{")
    assert kf.import_progress(exported).endswith(f"as progress.damaged.json. {ALL_ADDED}")


def test_a_missing_file_is_named():
    with pytest.raises(kf.KeyForgeError, match=r"nowhere\.json.*export_progress"):
        kf.import_progress("nowhere.json")


def test_files_that_are_too_big_together_are_refused_and_saving_goes_on(home):
    progress().finish("a" * 600_000)
    (home / "big.json").write_bytes(FORMAT.encode(ProgressRecord(frozenset(["b" * 600_000]))))
    with pytest.raises(kf.KeyForgeError, match="more progress than one file can hold"):
        kf.import_progress(home / "big.json")
    progress().finish(FIGHT)
    assert FIGHT in FORMAT.decode((home / "progress.json").read_bytes()).finished


def test_an_import_that_cannot_be_saved_is_never_called_added(exported, monkeypatch):
    def refuse(*_):
        raise OSError("No space left")

    monkeypatch.setattr(FolderStore, "write", refuse)
    for _ in range(2):
        with pytest.raises(kf.KeyForgeError, match="can't be saved"):
            kf.import_progress(exported)


def test_progress_that_this_version_cannot_read_is_neither_exported_as_empty_nor_added_to(exported, home):
    (home / "progress.json").write_bytes(b'{"version": 3}')
    for move in (lambda: kf.export_progress(home / "out.json"), lambda: kf.import_progress(exported)):
        with pytest.raises(kf.KeyForgeError, match="newer kf-widgets"):
            move()
    assert not (home / "out.json").exists()


def test_an_export_replaces_only_a_file_from_which_nothing_is_lost(exported, home):
    game = kf.scenario(["Troll"]).save(home / "game.json")
    for path in (game, exported):
        before = path.read_bytes()
        with pytest.raises(kf.KeyForgeError, match="left alone"):
            kf.export_progress(path)
        assert path.read_bytes() == before
    kf.import_progress(exported)
    progress().finish("house/choose")
    assert "house/choose" in FORMAT.decode(kf.export_progress(exported).read_bytes()).finished


def test_the_map_takes_a_file_and_gives_it_back(exported):
    page, data = Page(kf.course_map()), exported.read_bytes()
    piece = {"do": "upload", "name": "a.json", "offset": 0, "last": True}
    assert order(page, **piece, data="")["tone"] == "error"
    assert order(page, **piece, data=base64.b64encode(data).decode()) == {"tone": "done", "text": ALL_ADDED}
    assert page.parts["total"]["label"].startswith("2 of")
    order(page, do="download")
    (saved,) = filter(None, (json.loads(each).get("content", {}).get("download") for each in page.received))
    assert json.loads(saved)["parts"]["progress"] == json.loads(data)
