"""A whole game at `kf.play()`, by clicking."""

import pytest
from playwright.sync_api import expect

import kf_widgets as kf
from tests.browser.clicking import click, press

# Cards with bonus Æmber, which make for a short game.
HOUSES = {"dust-pixie": "untamed", "virtuous-works": "sanctum", "ghostly-hand": "shadows"}
DECK = "\n".join(f"12x {kf.card(card).title}" for card in HOUSES)
HAND = "[data-player='0'] [data-zone=hand] [data-card]"
HOUSE, PLAYABLE = "[data-move=house]:not([aria-disabled=true])", f"{HAND}[data-state=able]"
# What this player clicks, if it is there, before anything further down.
HABITS = [
    *("[data-guide=skip]", "[data-guide=end_anyway]", "[data-guide=play_on]"),
    *("[data-place]", "[data-option]", "[data-state=target]"),
    *(HOUSE, PLAYABLE, "[data-move=end]"),
]
MOST_CLICKS = 200


def held(board):
    return board.locator(HAND).evaluate_all("(cards) => cards.map((card) => card.dataset.card)")


def make_a_move(board):
    habit = board.evaluate("(board, habits) => habits.find((each) => board.querySelector(each))", HABITS)
    target = board.locator(habit).last
    if habit == HOUSE:
        fullest = board.locator(f"{HOUSE}[data-house={HOUSES[max(HOUSES, key=held(board).count)]}]")
        target = fullest if fullest.count() else target
    elif habit == PLAYABLE:
        target.click()
        target = board.locator("[data-part=menu] [data-move]:not([aria-disabled=true])").first
    click(board, target)


@pytest.mark.parametrize("host", ["site"], indirect=True)
def test_a_deck_is_uploaded_and_a_game_is_played_through_a_reload_to_its_end(host, page):
    notebook = host.write_notebook("play.ipynb", ["import kf_widgets as kf\nkf.play(seed=1)"])
    host.open_live(page, notebook)
    picker, board = page.locator("[data-kf=deck-picker]").first, page.locator("[data-kf=board]").first
    picker.locator("input[type=file]").set_input_files(
        {"name": "deck.txt", "mimeType": "text/plain", "buffer": DECK.encode()}
    )
    expect(picker.locator("[data-tone=done]")).to_be_visible()
    page.locator("[data-opponent=random]").click()
    page.get_by_role("button", name="Start the game").click()

    # Up to the first house, the coach decides, and the bot moves by itself.
    while not board.locator("[data-move=house]").count():
        press(board, "Hint")
        expect(board.locator("[data-tone=hint]")).to_be_visible()
        press(board, "Do it for me")
        board.locator("[data-guide=hint]").wait_for()
    hand = held(board)
    assert hand
    assert set(hand) <= set(HOUSES)

    host.open_live(page, notebook)
    page.get_by_role("button", name="Resume").first.click()
    expect(board.locator(HAND)).to_have_count(len(hand))
    assert held(board) == hand

    for _ in range(MOST_CLICKS):
        if board.locator("[data-guide='replay:start']").count():
            break
        make_a_move(board)
    expect(board.locator("[data-part=guide]")).to_contain_text("You win 3:")
    expect(page.locator("[data-part=race]")).to_be_visible()
    expect(page.locator("[data-part=review]")).to_contain_text("The coach looked at")
    press(board, "Watch the replay")
    press(board, "Next turn")
    expect(board.locator("[data-part=guide]")).to_contain_text("Turn 2")


def test_the_focus_follows_a_keyboard_and_undo_takes_each_of_several_clicks(course, page):
    course.open_live(page, course.write_notebook("keys.ipynb", ["import kf_widgets as kf\nkf.play(seed=1)"]))
    page.locator("[data-opponent=person]").click()
    page.get_by_role("button", name="Start the game").press("Enter")
    board = page.locator("[data-kf=board]")
    expect(board.locator("[data-part=cover]")).to_be_focused()
    for _ in range(2):
        press(board, "I'm ready: show my hand")
        press(board, "Keep this hand")
    press(board, "I'm ready: show my hand")

    board.locator("[data-guide=hint]").press("Enter")
    expect(board.locator("[data-guide=do_it]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(board.locator("[data-guide=hint]")).to_be_focused()

    board.locator("[data-zone=hand] [data-state=able]").first.click()
    click(board, board.locator("[data-move=discard]"))
    undo = board.locator("[data-action=undo]")
    click(board, undo)
    page.wait_for_timeout(200)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(board.locator("[data-move=house]").first).to_be_visible()
