"""The static site goes from page to page with one Python."""

from playwright.sync_api import expect

from tests.browser.static_site import LIVE


def go_to(page, place):
    page.click(f"[data-goto={place}]")
    page.locator(f"body[data-place={place}] {LIVE}").wait_for()


def test_a_first_visit_opens_the_first_lesson_and_going_on_starts_nothing_again(site, page):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(site.address)
    expect(page.locator("[data-kf=board]:visible")).to_contain_text("Groke")
    for place in ("learn", "play", "puzzles", "ask", "lab", "cards"):
        go_to(page, place)
    page.go_back()
    expect(page.locator("[data-lab]").first).to_be_visible()
    assert len(workers) == 1
