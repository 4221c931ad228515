"""One careless `:has()` rule makes Chromium restyle the whole board at every move, which doubles a click's time."""

import json

from tests.browser.clicking import click

CROWDED = """import kf_widgets as kf
kf.scenario(you=["Troll", "Groke", "Foozle"] * 4, opponent=["Umbra", "Redlock", "Shooler"] * 4)"""


def test_a_move_restyles_only_a_small_part_of_a_crowded_board(course, browser, page):
    course.open_live(page, course.write_notebook("restyled.ipynb", [CROWDED]))
    board = page.locator("[data-kf=board]")
    board.locator("[data-zone=battleline] [data-state=able]").first.click()
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    click(board, board.locator("[data-move=reap]"))
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [each["args"].get("elementCount", 0) for each in events if each["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < board.locator("*").count() / 3
