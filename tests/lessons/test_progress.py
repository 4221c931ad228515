import errno
import json
import subprocess
import sys
from pathlib import Path

import pytest

import kf_widgets as kf
from kf_widgets.lessons.progress import FORMAT, CourseProgress, progress
from kf_widgets.lessons.schedule import today
from kf_widgets.storage import folder, writing
from kf_widgets.storage.folder import users_store
from kf_widgets.teach import Exercise, aember, reap, scenario
from kf_widgets.widgets.course.lesson_board import LessonBoard
from tests.lessons.lessons import click, finish

FIGHT = "fight/pick-a-target"
STORED = {"version": 1, "finished": [FIGHT], "to_review": {"keyword.taunt": "taunt/around-the-guard"}}


@pytest.fixture
def file(home):
    return home / "progress.json"


def solved(lesson_id=FIGHT):
    board = kf.exercise(lesson_id)
    finish(board.session)
    return board


def guide_text(board):
    return " ".join(paragraph["text"] for paragraph in board.guide["paragraphs"])


def test_a_finished_lesson_is_done_in_the_next_notebook_and_in_the_other_language(file):
    assert not kf.exercise(FIGHT).done
    solved()
    assert json.loads(file.read_bytes()) == {
        "version": 2,
        "finished": [FIGHT],
        "rules": {},
        "puzzles": {},
        "solved_puzzles": [],
        "puzzle_days": [],
    }
    kf.set_language("pl")
    again = kf.exercise(FIGHT)
    assert (again.done, again.finished, again.guide["progress"]) == (True, False, "Zaliczone")


def test_a_wrong_prediction_is_finished_but_shows_as_done_only_once_it_is_right():
    board = kf.exercise("tokens/unmasked")
    session = board.session
    for right in (False, True):
        for ask in session.prediction.asks:
            fitting = [(each == ask.fact.of(session.story)) == right for each in session.options(ask)]
            board.press(f"answer:{fitting.index(True)}")
        board.press("do_it")
        assert "tokens/unmasked" in progress().read().finished
        assert board.guide["progress"] == ("Done" if right else "Worth another try")
        assert board.describe()["lesson"].get("wrong", False) != right
        board.press("again")


def test_a_mistake_puts_the_main_rule_up_for_review_even_if_the_next_try_is_right():
    board, lesson = kf.exercise(FIGHT), kf.EXERCISES[FIGHT]
    click(board, next(iter(lesson.mistakes.values())))
    board.press("retry")
    click(board, lesson.solution)
    assert board.done
    assert progress().read().to_review == {lesson.rules[0]: FIGHT}


def test_looking_at_lessons_and_solving_a_teachers_writes_nothing(home):
    for widget in (kf.exercise(FIGHT), kf.course_map(), kf.review(), kf.glossary()):
        repr(widget)
    own = Exercise(id=FIGHT, title="Reap", start=scenario(you=["Groke"]), goal=aember() >= 1, solution=[reap("Groke")])
    assert finish(LessonBoard(own).session).finished
    assert list(home.iterdir()) == []


def test_text_forms_do_not_depend_on_progress(file):
    def text_forms():
        return [repr(each) for each in (kf.exercise(FIGHT), kf.course_map(), kf.review(), kf.glossary())]

    before = text_forms()
    file.write_text(json.dumps(STORED), "utf-8")
    assert text_forms() == before


def test_the_default_folder_is_the_launchers(monkeypatch):
    monkeypatch.delenv("KF_WIDGETS_HOME")
    assert folder.home() == Path.home() / "KeyForge-course"


def test_a_right_answer_in_one_notebook_is_not_undone_by_another(file):
    one, other = CourseProgress(users_store()), CourseProgress(users_store())
    one.miss("keyword.taunt", "a/b")
    assert other.read().to_review
    one.recall("keyword.taunt")
    other.finish("c/d")
    assert (one.read().finished, one.read().rules["keyword.taunt"].counted) == ({"c/d"}, [today()])


def test_notebooks_that_write_at_once_lose_nothing():
    code = """
import sys
from kf_widgets.lessons.progress import progress
print(flush=True), sys.stdin.read()
for n in range(25):
    progress().finish(f"{sys.argv[1]}/{n}")
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", code, name], **pipes) for name in "abc"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.close()
    for writer in writers:
        with writer:
            assert writer.wait(60) == 0
    assert len(progress().read().finished) == 75


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(file, encoding):
    file.write_bytes(json.dumps(STORED, indent=4).replace("\n", "\r\n").encode(encoding))
    record = progress().read()
    assert (record.finished, record.to_review) == ({FIGHT}, STORED["to_review"])


def test_ids_from_a_later_course_are_kept_and_do_no_harm(file):
    file.write_text(json.dumps({"version": 1, "finished": ["new/one"], "to_review": {"new.rule": "new/one"}}), "utf-8")
    solved()
    assert not kf.review().question.owed
    assert kf.course_map().describe()["review"]["label"] == "Review"
    assert progress().read().finished == {"new/one", FIGHT}


DAMAGED = {
    "empty": b"",
    "cut short": json.dumps(STORED).encode()[:30],
    "not text": b"\xff\xfe\x00\xd8\x00",
    "a list": b"[]",
    "wrong types": json.dumps(STORED | {"finished": [["a"]]}).encode(),
    "no version": json.dumps(STORED | {"version": None}).encode(),
    "too deep": b"[" * 100_000,
    "too big": json.dumps(STORED).encode() + b" " * FORMAT.most_bytes,
}


@pytest.mark.parametrize("kind", DAMAGED)
def test_a_damaged_file_is_set_aside_with_a_message(file, kind):
    file.with_name("progress.damaged.json").write_bytes(b"an earlier one")
    file.write_bytes(DAMAGED[kind])
    assert "progress.damaged-2.json" in guide_text(kf.exercise(FIGHT))
    assert file.with_name("progress.damaged-2.json").read_bytes() == DAMAGED[kind]
    assert file.with_name("progress.damaged.json").read_bytes() == b"an earlier one"
    assert "damaged" not in guide_text(solved())
    assert CourseProgress(users_store()).read().finished == {FIGHT}


def test_the_message_about_a_damaged_file_names_the_line(file):
    file.write_text('{\n"version": 1,\n}', "utf-8")
    assert "line 3 isn't valid JSON" in kf.course_map().describe()["news"]


def test_a_newer_versions_file_is_never_overwritten(file):
    file.write_bytes(data := b'{"version": 3, "lessons": {}}')
    assert "newer kf-widgets" in guide_text(solved())
    assert kf.exercise(FIGHT).done
    assert file.read_bytes() == data


def test_a_folder_that_cannot_be_written_costs_only_the_saving_and_says_so_once(file, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    file.write_text(json.dumps(STORED), "utf-8")
    # Not chmod, which stops neither root nor Windows.
    with monkeypatch.context() as read_only:
        read_only.setattr(writing, "PAUSES", ())
        read_only.setattr(Path, "replace", refuse)
        assert "can't be saved" in guide_text(solved("house/choose"))
        assert "can't be saved" not in guide_text(solved("reap/anyone"))
        assert progress().read().finished == {FIGHT, "house/choose", "reap/anyone"}
        assert json.loads(file.read_bytes()) == STORED
        assert list(file.parent.glob("*.tmp")) == []
    solved("play/bonus")
    assert len(CourseProgress(users_store()).read().finished) == 4


def test_a_home_that_is_no_folder_costs_only_the_saving(home, monkeypatch):
    (home / "taken").touch()
    monkeypatch.setenv("KF_WIDGETS_HOME", str(home / "taken"))
    board = solved()
    assert board.done
    assert "can't be saved" in guide_text(board)
