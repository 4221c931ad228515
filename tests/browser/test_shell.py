"""The page around the widgets: the bar, the language, a chapter's steps, the home page, and repairs."""

import json
import re

import psutil
import pytest
from playwright.sync_api import expect

from kf_widgets.lessons.course.outline import BEGINNERS_LESSONS
from kf_widgets.shell.places import PLACES
from tests.browser.clicking import card, click, move
from tests.browser.jupyter import LAB_NOTEBOOK, Course, wait_until

FIGHTING = "tutorials/en/07-fighting.ipynb"
NOTICE = "[data-part=page-notice]"
BRIGHTEST_OF_BACKGROUND = r"Math.max(...getComputedStyle(document.body).backgroundColor.match(/\d+/g))"


@pytest.fixture(scope="module")
def course(chromium, tmp_path_factory):
    """These tests change what is remembered, so they have a folder of their own."""
    with Course(tmp_path_factory.mktemp("shell")) as running:
        yield running


def board_in_view(page):
    board = page.locator("[data-kf=board]:visible")
    expect(board).to_have_count(1)
    return board


def pick_a_target(board):
    move(board, "foozle", "fight")
    click(board, card(board, "mighty-tiger"))


def test_a_learner_comes_back_after_a_restart_to_their_lesson_in_their_language(chromium, tmp_path, page):
    with Course(tmp_path, language=None) as first:
        assert "/tutorials/en/01-start.ipynb" in first.address
        first.open_live(page, FIGHTING)
        pick_a_target(board_in_view(page))
        with page.expect_response("**/kf/place"):
            page.locator("[data-guide=onward]:visible").click()
        page.get_by_role("button", name="Polski", exact=True).click()
        expect(page.locator("html")).to_have_attribute("lang", "pl")
    expect(page.locator(NOTICE)).to_contain_text("uruchom go ponownie")

    with Course(tmp_path, language=None) as second:
        page.goto(second.address)
        go_on = page.locator("[data-continue='0']")
        expect(go_on).to_contain_text("Kontynuuj: Walka")
        go_on.click()
        expect(page.locator(".kf-step-row [aria-current]")).to_have_attribute("data-lesson", "fight/wounded")
        expect(page.locator(".kf-step-row [data-done=true]")).to_have_count(1)
        expect(board_in_view(page)).to_have_attribute("lang", "pl")


NOTE_LANGUAGES = """(board) => {
  window.spoken = [];
  new MutationObserver(() => spoken.push(board.lang)).observe(board, { attributeFilter: ["lang"] });
}"""


def switch_the_whole_page_to_polish_and_back_in_mid_move(page, board):
    board.evaluate(NOTE_LANGUAGES)
    board.locator("[data-action=language]").click()
    expect(board).to_have_attribute("lang", "pl")
    expect(page.get_by_role("heading", name="Walka", exact=True)).to_be_visible()
    expect(page.locator("[data-goto=lab]")).to_have_attribute("href", re.compile(r"/pl/lab\.(ipynb|html)"))
    expect(page).to_have_url(re.compile("/pl/07-fighting"))
    expect(card(board, "mighty-tiger")).to_have_attribute("data-state", "target")
    page.get_by_role("button", name="English", exact=True).click()
    expect(board).to_have_attribute("lang", "en")
    expect(page).to_have_url(re.compile("/en/07-fighting"))


def test_a_chapter_shows_one_lesson_at_a_time_in_either_language_and_ends_with_what_comes_next(host, page):
    host.open_live(page, FIGHTING, lesson="fight/pick-a-target")
    board = board_in_view(page)
    expect(board).to_be_in_viewport(ratio=0.99)
    move(board, "foozle", "fight")
    switch_the_whole_page_to_polish_and_back_in_mid_move(page, board)
    click(board, card(board, "mighty-tiger"))
    expect(page.locator("[data-kf=chapter] > [data-part=track]")).to_contain_text(f"1 of {len(BEGINNERS_LESSONS)} done")
    assert page.evaluate("spoken") == ["pl", "en"]
    page.locator("[data-guide=onward]:visible").dblclick()
    steps = page.locator("[data-kf=chapter] summary")
    expect(steps).to_contain_text("Lesson 2 of 8")

    page.reload()
    expect(steps).to_contain_text("Lesson 2 of 8")
    page.go_back()
    expect(steps).to_contain_text("Lesson 1 of 8")

    page.locator(".kf-step-row [data-lesson=end]").click()
    expect(page.locator("[data-kf=ending]")).to_contain_text("1 of 8 done")
    expect(page.get_by_text("In short:")).to_be_visible()
    expect(page.locator("[data-kf=board]:visible")).to_have_count(0)
    page.get_by_role("link", name="Next: Archives, capture and chains").click()
    expect(steps).to_contain_text("Chapter 8 of 32")


def test_on_a_dark_phone_the_bar_leads_everywhere_and_no_page_is_wider_than_the_screen(host, phone):
    phone.set_viewport_size({"width": 360, "height": 740})
    phone.emulate_media(color_scheme="dark")
    requested = []
    phone.context.on("request", lambda request: requested.append(request.url))
    host.open_live(phone, "tutorials/pl/01-start.ipynb")
    for place in reversed(PLACES):
        phone.locator(f"[data-goto={place}]").tap()
        phone.locator(f"body[data-place={place}] [data-state=live]").wait_for()
        expect(phone.locator("main .kf:visible").first).to_be_in_viewport()
        expect(phone.locator(f"{NOTICE}, .kf-failure")).to_have_count(0)
        expect(phone.locator("[data-language=en]")).to_be_in_viewport(ratio=1)
        assert phone.evaluate("document.documentElement.scrollWidth") == 360
        assert phone.evaluate(BRIGHTEST_OF_BACKGROUND) < 64
    assert [url for url in requested if not url.startswith((host.origin, "blob:", "data:"))] == []


def test_a_sheet_comes_back_after_a_reload_and_the_browsers_back_closes_it(course, phone):
    course.open_live(phone, FIGHTING, open="card/troll")
    sheet = phone.locator("[data-kf=sheet]")
    expect(sheet).to_contain_text("Troll")
    phone.reload()
    expect(sheet).to_contain_text("Troll")
    phone.go_back()
    expect(sheet).to_have_count(0)
    expect(board_in_view(phone)).to_be_in_viewport()

    course.open_live(phone, FIGHTING, open="card/<b>bold</b>", lesson="no/such")
    expect(sheet).to_contain_text("<b>bold</b>")
    sheet.get_by_role("button", name="Back").tap()
    expect(phone).not_to_have_url(re.compile("open="))


def kill_kernel_of(course, page):
    others = course.kernels()
    page.reload()
    board_in_view(page)
    (kernel,) = course.kernels() - others
    processes = psutil.Process(course.process.pid).children()
    next(each for each in processes if kernel in " ".join(each.cmdline())).kill()


def test_a_page_whose_kernel_dies_repairs_itself_once_and_then_says_what_to_do(course, page):
    course.open_live(page, "tutorials/pl/07-fighting.ipynb", lesson="fight/defender")
    kill_kernel_of(course, page)
    expect(page.locator(NOTICE)).to_contain_text("sama się odświeżyła")
    expect(board_in_view(page)).to_have_attribute("data-connection", "ok")
    expect(page.locator(".kf-step-row [aria-current]")).to_have_attribute("data-lesson", "fight/defender")
    kill_kernel_of(course, page)
    expect(page.locator(NOTICE).get_by_role("button", name="Odśwież stronę")).to_be_visible()


def test_a_page_whose_scripts_do_not_load_offers_a_reload(course, page):
    page.route("**/kf/static/hosts.js", lambda route: route.abort())
    page.goto(f"{course.origin}/voila/render/{FIGHTING}?token={course.token}")
    page.evaluate("document.querySelector('.kf-slow').getAnimations().forEach((each) => each.finish())")
    page.unroute("**/kf/static/hosts.js")
    page.get_by_role("link", name="Reload the page").click()
    board_in_view(page)


def test_leaving_a_course_page_ends_its_kernel(course, page):
    others = course.kernels()
    course.open_live(page, FIGHTING)
    (kernel,) = course.kernels() - others
    page.goto("about:blank")
    wait_until(lambda: kernel not in course.kernels(), "the kernel to end")


def test_in_jupyterlab_a_board_is_saved_as_it_stands_and_the_places_are_a_click_away(course, page):
    name = course.write_notebook("mine.ipynb", ["import kf_widgets as kf\nkf.scenario(you=['Troll'], house='brobnar')"])
    page.goto(f"{course.origin}/lab/tree/{name}?token={course.token}&reset")
    page.locator(f"{LAB_NOTEBOOK}[data-kf-state=offered]").wait_for()
    expect(page.get_by_role("button", name="Run it", exact=True)).to_be_visible()
    page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
    expect(page.get_by_role("button", name="Run it", exact=True)).to_have_count(0)

    def saved_text():
        page.evaluate("jupyterapp.shell.currentWidget.context.save()")
        return "".join(json.loads((course.folder / name).read_bytes())["cells"][0]["outputs"][0]["data"]["text/plain"])

    board = board_in_view(page)
    assert "exhausted" not in saved_text()
    move(board, "troll", "reap")
    wait_until(lambda: "exhausted" in saved_text(), "the saved text to follow the board")

    page.locator("[data-goto=cards]").click()
    expect(page.locator(f"{LAB_NOTEBOOK} [data-kf=deck-picker]")).to_be_visible()
