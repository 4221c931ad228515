"""What each release stored still opens, and its manual's examples still run. See tools/store_release.py."""

import gzip
import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from ipywidgets import Widget

import kf_widgets as kf
from kf_widgets.decks.shelf import shelf
from kf_widgets.launcher.manifest import manifest_in
from kf_widgets.lessons.bookmark import Bookmark, bookmark
from kf_widgets.lessons.progress import progress
from kf_widgets.puzzles.collection import own_puzzles
from kf_widgets.puzzles.rated_try import begun_tries
from tests.manual import run_examples
from tests.released.summaries import own, summary

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/home.json"))
HOMES = [path for release in RELEASES for path in (release / "home", *release.glob("export.json"))]
GAMES = {
    f"{release.name}/{record['name']}": record
    for release in RELEASES
    for games in release.glob("games.jsonl.gz")
    for record in map(json.loads, gzip.decompress(games.read_bytes()).splitlines())
}
# Spangler Box gave back only every other creature in these, so they go on differently, or played differently.
CORRECTED = ("1/order 6", "1/next 1")
PAGES = {f"{release.name}/{page.stem}": page for release in RELEASES for page in sorted(release.glob("manual/*.md"))}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", [name for name in GAMES if name not in CORRECTED])
def test_a_stored_game_opens_whole_in_each_of_its_forms(name, tmp_path):
    record = GAMES[name]
    whole, bare = record["summary"], record["summary"] | {"decisions": 0}
    assert summary(kf.Game.from_position(record["position"])) == bare
    assert summary(kf.load(record["code"])) == bare
    if "file" in record:
        (tmp_path / "game.json").write_text(record["file"], "utf-8")
        assert summary(kf.load(tmp_path / "game.json")) == whole
    if "scenario" in record:
        assert summary(kf.load(record["code_with_history"])) == whole
        assert summary(eval(record["scenario"], {"kf": kf})) == bare


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", CORRECTED)
def test_a_stored_game_with_a_corrected_rule_opens_at_its_position(name, tmp_path):
    record = GAMES[name]
    (tmp_path / "game.json").write_text(record["file"], "utf-8")
    for game in (kf.load(tmp_path / "game.json"), kf.load(record["code"])):
        assert [summary(game)[part] for part in ("table", "question")] == [
            record["summary"][part] for part in ("table", "question")
        ]


@pytest.fixture(params=HOMES, ids=lambda home: f"{home.parent.name}/{home.name}")
def expected(request, tmp_path, monkeypatch):
    """The user's folder is the one that the release left, or a new one that has taken in the release's export."""
    release = request.param.parent
    monkeypatch.setenv("KF_WIDGETS_HOME", str(tmp_path))
    if request.param.is_dir():
        shutil.copytree(request.param, tmp_path, dirs_exist_ok=True)
    else:
        kf.import_all(request.param)
        shutil.copy(release / "home/.kf-widgets/manifest.json", tmp_path / ".kf-widgets")
    yield json.loads((release / "home.json").read_text("utf-8")) | {"release": release.name}
    Widget.close_all()
    assert list(tmp_path.rglob("*damaged*")) == []


def test_progress_opens(expected):
    record = progress().read()
    assert (record.finished, list(record.to_review)) == (set(expected["finished"]), ["armor.per-turn"])


def test_the_review_keeps_its_schedule_and_is_due_where_the_release_had_none(expected):
    history = progress().read().rules["armor.per-turn"]
    day = date.fromisoformat(expected.get("reviewed_on", "2027-01-01"))
    assert history.days_to_wait(day) == (1 if "reviewed_on" in expected else 0)


def test_puzzles_open_and_are_untried_where_the_release_had_none(expected):
    record, kept = progress().read(), expected.get("puzzles", {"tried": {}, "days": [], "begun": []})
    assert {puzzle: first.solved for puzzle, first in record.puzzles.items()} == kept["tried"]
    assert record.solved_puzzles == {puzzle for puzzle, solved in kept["tried"].items() if solved}
    assert (sorted(record.puzzle_days), list(begun_tries().read())) == (kept["days"], kept["begun"])


def test_own_puzzles_open(expected):
    assert {name: record.id for name, record in own_puzzles().read().items()} == expected.get("own_puzzles", {})


def test_decks_open(expected):
    assert {deck.name: [card.id for card in deck.cards] for deck in shelf().decks()} == expected["decks"]


def test_the_manifest_opens(expected, tmp_path):
    assert "tutorials/en/glossary.ipynb" in manifest_in(tmp_path).read()


def test_the_bookmark_opens_and_is_blank_where_the_release_had_none(expected):
    assert bookmark().read()._asdict() == expected.get("bookmark", Bookmark()._asdict())


def test_the_labs_table_opens_with_its_lines_and_is_empty_where_the_release_kept_none(expected):
    lab, empty = kf.Lab(kept=True), kf.Lab()
    kept = expected.get("lab", {"game": summary(empty.game), "lines": len(empty.timeline)})
    assert {"game": summary(lab.game), "lines": len(lab.timeline)} == kept


def test_the_first_game_goes_on(expected):
    board = kf.exercise("first-game/guided")
    # The first release kept only the position.
    lost = {"decisions": 0} if expected["release"] == "1" else {}
    assert summary(board.game) == expected["first_game"] | lost
    explained = expected.get("explained", ["archive.zone", "keyword.assault", "keyword.hazardous"])
    assert board.match.coach.novelties.explained == set(explained)
    while "do_it" not in (buttons := [each["id"] for each in board.guide["buttons"]]):
        board.press("step" if "step" in buttons else "hint")
    board.press("do_it")
    reloaded = kf.exercise("first-game/guided")
    assert summary(reloaded.game) == summary(board.game)
    assert reloaded.game.can_undo
    assert "other_game" not in [each["id"] for each in reloaded.guide["buttons"]]


def test_saved_matches_go_on(expected):
    for match in expected["matches"]:
        table = kf.play(opponent=own) if match["opponent"] == "own" else kf.play()
        saved = {each.notes.own_bot or each.notes.opponent: each for each in table.saved}
        table.resume(saved[match["opponent"]])
        assert (table.match.names[1] == "own") == (match["opponent"] == "own")
        assert summary(table.game)["table"] == match["table"]
        assert len(table.game.moment.lineage()) > 10


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_of_a_released_manual_run(page, tmp_path, monkeypatch):
    monkeypatch.setenv("KF_WIDGETS_HOME", str(tmp_path))
    assert run_examples(PAGES[page])
