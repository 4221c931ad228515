"""A board works on each kind of page. CI runs this with the oldest versions of Jupyter that we allow, too."""

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import card, move

FIGHTING = "tutorials/en/07-fighting.ipynb"
OWN = ["import kf_widgets as kf", "kf.exercise('fight/pick-a-target')"]


@pytest.mark.parametrize("kind", ["the course's", "Voilà's", "JupyterLab"])
def test_a_board_is_drawn_and_takes_a_move(course, page, kind):
    if kind == "the course's":
        course.open_live(page, FIGHTING, lesson="fight/pick-a-target")
    else:
        (course.open_lab if kind == "JupyterLab" else course.open_live)(page, course.write_notebook("each.ipynb", OWN))
    board = page.locator("[data-kf=board]").first
    move(board, "foozle", "fight")
    expect(card(board, "mighty-tiger")).to_have_attribute("data-state", "target")
