"""The guided games on a phone: their saves, and a stop at a new rule."""

import json

import pytest
from playwright.sync_api import expect

import kf_widgets as kf
from tests.browser.clicking import click, press

NOTEBOOK = "tutorials/en/14-first-game.ipynb"


@pytest.mark.parametrize("host", ["site"], indirect=True)
def test_no_game_is_lost_to_a_reload_a_second_tab_or_starting_over(host, page):
    page.set_viewport_size({"width": 390, "height": 800})
    board = page.locator("[data-kf=board]").first
    host.open_live(page, NOTEBOOK)
    got_it = board.get_by_role("button", name="Got it")
    for label in ("Draw your hand", "Do it for me"):
        press(board, label)
        # Which rules are new depends on the lessons that other tests have finished.
        got_it.or_(board.locator("[data-guide=do_it]")).wait_for()
        if got_it.count():
            press(board, "Got it")
    board.locator("[data-move=house]").first.wait_for()

    tab = page.context.new_page()
    host.open_live(tab, NOTEBOOK)
    other_board = tab.locator("[data-kf=board]").first
    click(other_board, other_board.locator("[data-move=house][data-house=sanctum]"))
    page.bring_to_front()
    click(board, board.locator("[data-move=house][data-house=untamed]"))
    expect(board).to_contain_text("It is now two games")
    expect(board.locator("[data-guide=other_game]")).to_be_visible()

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


def test_a_stop_in_the_opponents_turn_shows_its_card_and_outlasts_skip_and_a_reload(course, phone):
    table = kf.scenario(aember=4, opponent_hand=["Bumpsy"], opponent_houses=["brobnar"], opponent_deck=[])
    saved = course.folder / ".kf-widgets" / "second-games" / f"{'0' * 16}.json"
    saved.parent.mkdir(exist_ok=True)
    saved.write_text(json.dumps({"version": 1, "games_played": 0, "explained": [], "position": table.position()}))
    course.open_live(phone, NOTEBOOK, lesson="first-game/second")
    board = phone.locator("[data-kf=board]").last
    for label in ("End turn", "Skip"):
        press(board, label)
    phone.reload()
    expect(board.locator("[data-part=guide]")).to_contain_text("Read an enemy card as its player would")
    for part in ("[data-shown=bumpsy]", "[data-guide=step]"):
        expect(board.locator(part)).to_be_in_viewport(ratio=0.99)
    press(board, "Got it")
    expect(board.locator("[data-move=house]").first).to_be_visible()
