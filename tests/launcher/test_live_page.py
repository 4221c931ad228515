"""Which notebooks our own scripts draw, and what they are told of them."""

import ipywidgets
import pytest
from ipywidgets.widgets.widget import _instances

from kf_widgets.launcher import content
from kf_widgets.launcher.copying import copy_course
from kf_widgets.launcher.live_page import course_cells, describe_course_page, opening_notebook
from kf_widgets.lessons.course.outline import SHORT_TRACK
from kf_widgets.lessons.going_on import note_place
from kf_widgets.widgets.base.assets import Assets
from kf_widgets.widgets.base.base_widget import BaseWidget
from kf_widgets.widgets.base.stack import Stack

FIGHTING = "tutorials/en/07-fighting.ipynb"


@pytest.fixture(autouse=True)
def folder(english, tmp_path):
    copy_course(content.shipped_files(), tmp_path)
    return tmp_path


def described(path):
    return describe_course_page(path, course_cells(path))


def test_only_the_notebooks_with_stock_widgets_are_left_to_voila():
    left = [name for name in content.shipped_notebooks() if not course_cells(name)]
    assert left == [f"rules_examples/{each}/{name}.ipynb" for each in ("en", "pl") for name in ("study", "traitlets")]


def test_the_others_make_only_widgets_that_our_scripts_can_draw():
    ipywidgets.Widget.close_all()
    for name, code in content.shipped_code().items():
        if "/en/" in name and course_cells(name):
            exec("\n".join(code), {})
    drawable = (BaseWidget, Stack, Assets, ipywidgets.Layout)
    assert _instances
    assert {type(each) for each in _instances.values() if not isinstance(each, drawable)} == set()
    ipywidgets.Widget.close_all()


def test_a_users_words_are_shown_but_their_code_goes_to_voila(folder):
    path = folder / FIGHTING
    path.write_text(path.read_text("utf-8").replace("# Fighting", "# My notes"), "utf-8")
    assert described(FIGHTING)["title"] == "My notes"
    path.write_text(path.read_text("utf-8").replace("fight/wounded", "fight/explore"), "utf-8")
    assert course_cells(FIGHTING) is None


def test_a_first_visit_opens_the_first_lesson_and_a_later_one_the_home_page():
    assert opening_notebook() == "tutorials/en/01-start.ipynb"
    note_place(SHORT_TRACK[0], "first-turn/table")
    assert opening_notebook() == "tutorials/en/map.ipynb"


def test_a_chapters_ending_leads_along_the_learners_track():
    def after(name):
        return [each["path"].split("/")[-1] for each in described(f"tutorials/pl/{name}.ipynb")["chapter"]["next"]]

    assert after("01-start") == ["short-track.ipynb", "02-setup.ipynb"]
    assert after("short-track") == after("13-beyond-the-sheet") == ["14-first-game.ipynb"]
    note_place(SHORT_TRACK[1], "house/choose")
    assert after("14-first-game") == ["18-kitchen-table.ipynb"]
    assert after("18-kitchen-table") == ["15-puzzles.ipynb"]
    assert after("07-fighting") == ["08-archives-capture-chains.ipynb"]
    assert described("tutorials/pl/14-first-game.ipynb")["chapter"]["track"]["total"] == 23
