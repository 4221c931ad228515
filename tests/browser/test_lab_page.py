"""The lab by touch, over another page, after a reload, and under JupyterLab's keys."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import card
from tests.browser.jupyter import LAB_NOTEBOOK


@pytest.fixture
def course(course):
    yield course
    shutil.rmtree(course.folder / ".kf-widgets" / "labs", ignore_errors=True)


def tap(lab, selector):
    revision = lab.get_attribute("data-revision")
    lab.locator(selector).tap()
    expect(lab).not_to_have_attribute("data-revision", revision)


def find(lab, house, card_id):
    tap(lab, f"[data-picker=search] [data-house={house}]")
    lab.locator(f"[data-found={card_id}] > button").first.tap()


def add(lab, title, card_id, where):
    lab.locator("[data-do=search]").fill(title)
    lab.locator(f'[data-found={card_id}] [data-do="add/{where}"]').tap()


@pytest.mark.parametrize("host", ["site"], indirect=True)
def test_a_table_built_by_touch_fits_the_screen_and_outlasts_a_reload_and_a_change_of_language(host, phone):
    host.open_live(phone, "rules_examples/en/lab.ipynb")
    lab = phone.locator("[data-kf=board]").first
    find(lab, "brobnar", "troll")
    lab.locator("[data-found=troll] [data-action=card]").tap()
    expect(phone.locator("[data-kf=sheet]")).to_contain_text("Heal 3 damage")
    phone.locator("[data-kf=sheet] [data-action=back]").tap()
    tap(lab, '[data-do="add/you/play"]')
    add(lab, "urchin", "urchin", "opponent/play")
    add(lab, "punch", "punch", "you/hand")
    add(lab, "blood of titans", "blood-of-titans", "you/play")
    expect(lab.locator("[data-part=prompt]")).to_contain_text("creature to attach it to")
    tap(lab, "button[data-card=troll]")
    expect(lab.locator("[data-part=prompt]")).to_contain_text("Active house")
    # Playwright scrolls when it has to try a tap again.
    phone.evaluate("scrollTo(0, 0)")
    for part in (lab, lab.locator("[data-part=lab]"), card(lab, "urchin"), card(lab, "punch")):
        expect(part).to_be_in_viewport(ratio=0.99)

    tap(lab, "[data-tab=play]")
    card(lab, "punch").tap()
    tap(lab, '[data-do="outcomes/play"]')
    for result in (0, 1):
        phone.locator("[data-kf=outcomes]").first.locator(f'[data-result="{result}"] button').tap()
        expect(phone.locator(f'[data-result="{result}"]').first).to_have_attribute("aria-current", "true")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")

    phone.reload()
    expect(lab.locator("[data-part=log]")).to_contain_text("Urchin is destroyed")
    phone.locator("[data-language=pl]").tap()
    expect(lab.locator("[data-tab=timeline]")).to_have_text("Historia")
    tap(lab, "[data-tab=timeline]")
    expect(lab.locator("[data-line]")).to_have_text([re.compile("Troll"), re.compile("Urwis")])
    expect(lab.locator("[data-line][aria-pressed=true]")).to_be_in_viewport(ratio=0.99)
    phone.locator("[data-language=en]").tap()
    expect(lab.locator("[data-tab=timeline]")).to_have_text("Timeline")


def test_a_ruling_is_stepped_through_in_the_lab_and_work_there_comes_back_after_a_reload(course, page):
    cells = ['import kf_widgets as kf\nkf.ruling("poison-stopped-by-armor")']
    course.open_live(page, course.write_notebook("one-ruling.ipynb", cells))
    page.locator("[data-guide=lab]").dblclick()
    lab = page.locator("[data-kf=sheet] [data-kf=board]")
    lab.locator('[data-do="walk/next"]').click()
    expect(lab.locator("[data-part=log]")).to_contain_text("armor stops")
    lab.locator("[data-tab=build]").click()
    lab.locator("[data-do=search]").fill("groke")
    lab.locator('[data-found=groke] [data-do="add/you/play"]').click()
    expect(page).to_have_url(re.compile("kept"))
    page.reload()
    expect(card(lab, "groke")).to_be_visible()


def test_letters_typed_after_a_click_on_a_card_search_and_never_reach_the_notebook(course, page):
    cells = ['import kf_widgets as kf\nlab = kf.Lab()\nlab.add("Troll")\nlab', "1 + 1"]
    course.open_lab(page, course.write_notebook("typing.ipynb", cells))
    lab = page.locator("[data-kf=board]")
    card(lab, "troll").click()
    page.keyboard.type("groke")
    expect(lab.locator("[data-found=groke]")).to_be_visible()
    lab.locator('[data-found=groke] [data-do="add/you/play"]').click()
    expect(card(lab, "groke")).to_be_visible()
    # None of these is there to hold the focus afterwards, and it must not fall to the notebook.
    for clicked in ("[data-do=play]", ".kf-table .kf-row >> nth=0", "[data-part=log]"):
        lab.locator(clicked).click()
        expect(lab).to_have_attribute("data-lab", "play")
        page.keyboard.type("rx", delay=150)
        assert page.locator(f"{LAB_NOTEBOOK} .jp-CodeCell").count() == 2, clicked
