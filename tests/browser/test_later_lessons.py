"""A chapter on the later sets, from the map of the static site, which fetches those sets only then."""

from playwright.sync_api import expect

from tests.browser.clicking import click, move


def test_the_map_leads_to_the_tide_and_its_first_lesson_can_be_finished(site, page):
    site.open_live(page, "tutorials/en/map.ipynb")
    page.locator("[data-kf=map] [data-part=later] [data-chapter='28-the-tide']").click()
    board = page.locator("[data-kf=board]:visible")
    board.locator("[data-player='0'] [data-part=tide]").click()
    click(board, board.locator("[data-move=tide]"))
    move(board, "strange-ordination", "play")
    expect(page.locator(".kf-step-row [data-lesson='tide/raise-it']")).to_have_attribute("data-done", "true")
