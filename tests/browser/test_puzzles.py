"""The page of puzzles, on a phone."""

from playwright.sync_api import expect

from tests.browser.clicking import card, click, move

IMP = "forge-e44612"


def test_a_puzzle_survives_a_reload_is_rated_and_leads_to_the_next(host, phone):
    host.open_live(phone, "tutorials/en/puzzles.ipynb", puzzle=IMP)
    board, strip = phone.locator("[data-kf=board]"), phone.locator("[data-kf=puzzles]")
    assert phone.evaluate("document.documentElement.scrollWidth") <= phone.viewport_size["width"]
    expect(strip.locator("[data-puzzles=next]")).to_be_in_viewport(ratio=1)
    expect(board).to_be_in_viewport(ratio=0.99)
    move(board, "key-hammer", "play")

    phone.reload()
    move(board, "dust-imp", "fight")
    click(board, card(board, "niffle-ape"))
    click(board, board.locator("[data-move=end]"))
    expect(board).to_contain_text("The trick was to give up Dust Imp")
    expect(strip.locator("[data-score=rating] i")).to_contain_text("+")

    strip.locator("select").select_option("stop")
    expect(board).to_contain_text("Stop that key")
    assert f"puzzle={strip.get_attribute('data-puzzle')}" in phone.url
    strip.locator("[data-puzzles=today]").tap()
    expect(board).to_contain_text("Today's puzzle")
