"""One careless `:has()` rule makes Chromium restyle the whole board at every move, which doubles a click's time."""

import json

import pytest

from tests.browser.clicking import click

GAME = """import kf_widgets as kf
table = kf.play(kf.random_deck(1), kf.random_deck(2), "person", seed=2)
table.game.choose("keep", "keep")
table"""


@pytest.mark.with_motion
def test_a_move_does_not_restyle_the_whole_board(course, browser, page):
    course.open_live(page, course.write_notebook("restyled.ipynb", [GAME]))
    board = page.locator("[data-kf=board]")
    click(board, board.locator("[data-guide=ready]"))
    click(board, board.locator("[data-move=house]").first)
    board.locator("[data-zone=hand] [data-state=able]").first.click()
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    click(board, board.locator("[data-move=discard]"))
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [each["args"].get("elementCount", 0) for each in events if each["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < board.locator("*").count() * 2 / 3
