"""Going from page to page in one document feels as it does between documents. One Python serves all these tests."""

import re

import pytest
from playwright.sync_api import expect

from kf_widgets.text.language import say
from tests.browser.conftest import window
from tests.browser.static_site import LIVE, StaticHost, watch_for_faults

FOLLOW = """(href) => {
  Object.assign(document.querySelector("main").appendChild(document.createElement("a")), { href }).click();
}"""
ENDLESS_WIPE = """import kf_widgets as kf
line = ["Dust Imp", "Grenade Snib", "Bad Penny", "Research Smoko", "Dextre", "Brend the Fanatic"] * 2
kf.Lab(kf.scenario(line, line, hand=["Gateway to Dis"]))"""
LEFT_OVER = """import gc, kf_widgets as kf
from kf_widgets.widgets.base.base_widget import BaseWidget
gc.collect()
print("Widgets:", [type(each).__name__ for each in gc.get_objects() if issubclass(type(each), BaseWidget)])"""
SIMULATION = """from kf_widgets.bots.simulation import simulate
print("Games:", simulate(kf.random_deck(1), kf.random_deck(2), 4, 1, "random", 2, None).games)"""
LONG_PAGE = "../../rules_examples/en/traitlets.html"


@pytest.fixture(scope="module")
def tab(browser, site_folder):
    faults = []
    with StaticHost(site_folder) as site, window(browser, 1280, 720) as page:
        watch_for_faults(page.context, faults)
        site.write_notebook("wipe.ipynb", [ENDLESS_WIPE])
        site.write_notebook("python.ipynb", [LEFT_OVER, SIMULATION])
        site.open_live(page, "tutorials/en/map.ipynb")
        page.on("worker", lambda _: faults.append("Python has started again."))
        yield page
    assert faults == []


def arrive(tab, name):
    expect(tab).to_have_url(re.compile(f"/{re.escape(name)}"))
    tab.locator(f"body:not([data-going]) {LIVE}").wait_for()


def follow(tab, address):
    tab.evaluate(
        FOLLOW, tab.evaluate("(x) => new URL(x, location.href.replace('rules_examples', 'tutorials')).href", address)
    )
    arrive(tab, address.rpartition("/")[2])


def test_back_returns_to_the_same_page_as_it_was_asked_for(tab):
    follow(tab, "07-fighting.html?lesson=fight%2Fwounded")
    lesson = tab.locator("[aria-current=step]").first
    tab.click("[data-turn=next]")
    later = lesson.get_attribute("data-lesson")
    follow(tab, "glossary.html?open=card%2Ftroll")
    expect(tab.locator("dialog[open]")).to_contain_text("Troll")
    tab.go_back()
    expect(tab.locator("dialog")).to_have_count(0)
    tab.go_back()
    expect(lesson).to_have_attribute("data-lesson", later)
    tab.go_back()
    expect(lesson).to_have_attribute("data-lesson", "fight/wounded")
    for _ in range(3):
        tab.go_forward()
    expect(tab.locator("dialog[open]")).to_contain_text("Troll")
    follow(tab, "map.html")
    expect(tab.locator("dialog")).to_have_count(0)


def test_back_comes_to_where_the_page_was_scrolled_and_a_link_to_its_anchor(tab):
    follow(tab, "cards.html")
    tab.locator("[data-kf=browser] [data-card]").first.wait_for()
    tab.evaluate("scrollTo(0, 300)")
    follow(tab, LONG_PAGE)
    assert tab.evaluate("scrollY") == 0
    anchor = tab.locator("main h2").last.get_attribute("id")
    tab.go_back()
    arrive(tab, "cards.html")
    tab.wait_for_function("scrollY === 300")
    follow(tab, f"{LONG_PAGE}#{anchor}")
    expect(tab.locator("main h2").last).to_be_in_viewport()


def test_the_last_of_quick_clicks_wins_and_a_double_click_counts_once(tab):
    follow(tab, "glossary.html")
    tab.evaluate("for (const x of ['play', 'lab', 'cards']) document.querySelector(`[data-goto=${x}]`).click()")
    arrive(tab, "cards.html")
    tab.dblclick("[data-goto=learn]")
    arrive(tab, "map.html")
    expect(tab.get_by_role("main", name=tab.title())).to_be_focused()
    tab.go_back()
    arrive(tab, "cards.html")
    tab.go_back()
    arrive(tab, "glossary.html")


def test_back_keeps_the_language_that_was_chosen_since(tab):
    follow(tab, "glossary.html")
    follow(tab, "map.html")
    tab.click("[data-language=pl]")
    arrive(tab, "pl/map.html")
    tab.go_back()
    arrive(tab, "pl/glossary.html")
    expect(tab.locator("#loading")).to_contain_text("Rozkładamy")
    tab.click("[data-language=en]")
    arrive(tab, "en/glossary.html")


def test_a_deck_is_tried_out_until_that_is_stopped(tab):
    follow(tab, "cards.html")
    for do in ("random", "trial", "start"):
        tab.click(f"[data-do={do}]")
    expect(tab.locator("[data-part=result]")).to_contain_text("It won")
    tab.click("[data-do=stop-work]")
    expect(tab.locator("[data-do=start]")).to_contain_text("more")
    tab.click("dialog [data-action=back]")
    expect(tab).not_to_have_url(re.compile("open="))


def test_a_deck_file_nested_past_the_browsers_stack_is_refused(tab):
    follow(tab, "cards.html")
    deep = {"name": "deep.json", "mimeType": "application/json", "buffer": b'{"a":' * 100_000}
    tab.locator(".kf-picker input[type=file]").set_input_files(deep)
    expect(tab.locator(".kf-picker-notice[data-tone=error]")).to_contain_text(say("decks.json_too_deep"))


def test_a_long_search_shows_its_progress_and_can_be_stopped(tab):
    follow(tab, "wipe.html")
    tab.click("[data-card=gateway-to-dis]")
    tab.click('[data-do="outcomes/play"]')
    expect(tab.locator("[data-part=work]")).to_contain_text("followed")
    tab.click("[data-do=stop-work]")
    expect(tab.locator("[data-part=work], [data-kf=outcomes]")).to_have_count(0)


def test_no_widget_outlives_its_page_and_a_simulation_needs_no_processes(tab):
    follow(tab, "17-full-game.html")
    follow(tab, "python.html")
    expect(tab.locator("main pre")).to_have_text(["Widgets: []", "Games: 4"])
