"""What the later sets put on the table, by touch on a small phone."""

from playwright.sync_api import expect

from tests.browser.clicking import card
from tests.browser.test_board_screens import FAULTS, resize

TABLE = """import kf_widgets as kf
from kf_widgets.widgets import Board
Board(kf.scenario(
    ["Groke"], ["Blunderbore"], hand=["etans-jar", "Troll"], tide="neutral", opponent_token="Grunt",
    prophecies=["Overreach", "Bad Omen", "The Early Bird", "The Second Mouse"], opponent_archon_power="Tinkerer",
))"""
CUT_TITLES = """titles => titles.filter(
    title => title.scrollWidth > title.clientWidth || title.scrollHeight > title.clientHeight + 3
).map(title => title.textContent)"""


def test_the_tide_a_prophecy_and_a_named_card_are_all_within_a_fingers_reach(course, phone):
    course.open_live(phone, course.write_notebook("later.ipynb", [TABLE]))
    board = phone.locator("[data-kf=board]")
    tide = board.locator("[data-player='0'] [data-part=tide]")
    expect(tide).to_have_attribute("data-condition", "neutral")
    resize(board, 360, 740, "phone")
    assert board.evaluate(FAULTS) == []
    assert board.locator(".kf-tab-title").evaluate_all(CUT_TITLES) == []

    tide.tap()
    board.locator("[data-move=tide]").tap()
    expect(tide).to_have_attribute("data-condition", "on")

    card(board, "bad-omen").tap()
    board.locator("[data-move=prophecy]").tap()
    expect(card(board, "troll")).to_have_attribute("data-state", "target")
    card(board, "troll").tap()
    board.locator("[data-action=choose]").tap()
    expect(card(board, "troll")).to_have_count(0)

    card(board, "etans-jar").tap()
    board.locator("[data-move=play]").tap()
    board.locator("[data-action=search]").fill("blunder")
    expect(board.locator("[data-option]")).to_have_text(["Blunderbore"])
    board.locator("[data-option]").tap()
    expect(board.locator("[data-part=effects]")).to_be_visible()
