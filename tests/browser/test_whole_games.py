"""Two people's cover, the opponent's turn on a phone, and the way from a deck to a game that outlasts a reload."""

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import click, press
from tests.decks.samples import FORMATS, NAME

TWO_PEOPLE = """import kf_widgets as kf
table = kf.play(kf.random_deck(1), kf.random_deck(2), "person", coach=False, seed=2)
table.game.choose("keep", "keep")
table"""
HELD = "[data-zone=hand] [data-card]"
# Longer than a double click, and than Python needs to answer a second press.
A_WHILE = 600
# In one go, since an unpaused bot may end its turn between a look and a tap. "Next" is primary once it is paused.
PRESS_THE_FIRST = """(board) => [
    "[data-guide=step].is-primary", "[data-guide=pause]", "[data-guide=do_it]", "[data-guide=hint]",
].map((each) => board.querySelector(each)).find(Boolean).click()"""


@pytest.mark.with_motion
def test_nothing_that_the_leaving_player_repeats_lifts_the_cover(course, page):
    course.open_live(page, course.write_notebook("two-people.ipynb", [TWO_PEOPLE]))
    board = page.locator("[data-kf=board]")
    cover, end = board.locator("[data-part=cover]"), board.locator("[data-move=end]")

    def twice(act):
        act()
        cover.wait_for()
        for _ in range(2):
            act()
            page.wait_for_timeout(A_WHILE)

    def hold(key):
        end.focus()
        twice(lambda: page.keyboard.down(key))
        page.keyboard.up(key)

    def repeat(key):
        end.focus()
        twice(lambda: page.keyboard.press(key))

    def click_slowly():
        box = end.bounding_box()
        twice(lambda: page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    ways = [end.dblclick, lambda: end.dblclick(delay=200), click_slowly]
    for end_turn in (*ways, lambda: repeat("Enter"), lambda: hold("Enter"), lambda: repeat("Space")):
        board.locator("[data-guide=ready]").dblclick()
        click(board, board.locator("[data-move=house]").first)
        end_turn()
        expect(cover.locator("[data-part=summary]")).to_contain_text("'s turn")
        page.wait_for_timeout(A_WHILE)
        expect(cover).to_be_visible()
        expect(board.locator(HELD)).to_have_count(0)

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(board.locator(HELD).first).to_be_visible()
    press(board, "Cover my hand")
    expect(board.locator(HELD)).to_have_count(0)


@pytest.mark.with_motion
def test_a_double_tap_leaves_the_cover_on(course, phone):
    course.open_live(phone, course.write_notebook("two-people.ipynb", [TWO_PEOPLE]))
    board = phone.locator("[data-kf=board]")
    board.locator("[data-guide=ready]").tap()
    board.locator("[data-move=house]").first.tap()
    board.locator("[data-move=end]").wait_for()
    box = board.locator("[data-move=end]").bounding_box()
    for pause in (100, A_WHILE, A_WHILE):
        phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        phone.wait_for_timeout(pause)
    expect(board.locator("[data-guide=ready]")).to_be_in_viewport(ratio=1)
    expect(board.locator(HELD)).to_have_count(0)


def test_on_a_phone_a_typed_deck_is_played_the_bot_is_followed_and_the_game_comes_back(course, phone):
    course.open_live(phone, course.write_notebook("phone-game.ipynb", ["import kf_widgets as kf\nkf.play(seed=1)"]))
    start, board = phone.locator("[data-do=start]"), phone.locator("[data-kf=board]")
    expect(start).to_be_in_viewport(ratio=1)
    phone.locator("[data-do=paste]").first.tap()
    box, mistyped = phone.locator("textarea").first, FORMATS["typed"].replace("Groke", "Grooke")
    box.fill(mistyped)
    start.tap()
    expect(phone.locator("[data-kf=deck-picker] [data-tone=error]")).to_contain_text("Grooke")
    expect(box).to_have_value(mistyped)
    box.fill(FORMATS["typed"])
    start.tap()
    expect(phone.locator("[data-kf=play]")).to_contain_text(NAME)

    played, resume = board.locator("[data-part=played] [data-shown]"), board.get_by_role("button", name="Go on")
    while not (resume.count() and played.count()):
        revision = board.get_attribute("data-revision")
        board.evaluate(PRESS_THE_FIRST)
        expect(board).not_to_have_attribute("data-revision", revision)
    for part in (played.first, board.locator("[data-guide=skip]")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert played.first.bounding_box()["width"] >= 160
    line = board.locator(".is-near .kf-line-row").bounding_box()
    assert played.first.bounding_box()["y"] >= line["y"] + line["height"] - 12
    shown = played.first.get_attribute("data-shown")
    press(board, "Skip")
    summary = board.locator("[data-part=summary]")
    expect(summary).to_be_in_viewport(ratio=0.99)
    told = summary.text_content()

    phone.reload()
    expect(summary).to_have_text(told)
    summary.locator(f"[data-named={shown}]").first.tap()
    expect(phone.locator("[data-kf=sheet] [data-kf=card]")).to_be_visible()
    phone.locator("[data-action=back]").tap()
    summary.locator("[data-action=dismiss]").tap()
    expect(summary).to_have_count(0)
    phone.locator("[data-language=pl]").tap()
    expect(board.locator("[data-part=guide]")).to_contain_text("Twój ruch")
