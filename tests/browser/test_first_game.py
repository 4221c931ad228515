"""The first game on a phone, in two tabs."""

from playwright.sync_api import expect

from tests.browser.clicking import click, press

NOTEBOOK = "tutorials/en/14-first-game.ipynb"


def test_no_game_is_lost_to_a_reload_a_second_tab_or_starting_over(course, page):
    page.set_viewport_size({"width": 390, "height": 800})
    board = page.locator("[data-kf=board]").first
    course.open_live(page, NOTEBOOK)
    for label in ("Draw your hand", "Got it", "Do it for me"):
        press(board, label)
    board.locator("[data-move=house]").first.wait_for()

    tab = page.context.new_page()
    course.open_live(tab, NOTEBOOK)
    other_board = tab.locator("[data-kf=board]").first
    click(other_board, other_board.locator("[data-move=house][data-house=sanctum]"))
    page.bring_to_front()
    click(board, board.locator("[data-move=house][data-house=untamed]"))

    page.reload()
    expect(board).to_contain_text("You choose Untamed")
    board.locator("[data-part=guide]").scroll_into_view_if_needed()
    expect(board.locator("[data-guide=other_game]")).to_be_in_viewport(ratio=1)
    press(board, "Other game (turn 1)")
    expect(board).to_contain_text("You choose Sanctum")
    press(board, "Start over")
    expect(board).not_to_contain_text("You choose Sanctum")
    press(board, "Other game (turn 1)")
    expect(board).to_contain_text("You choose Sanctum")
