"""From the card browser, the rulings and the glossary to the pages of cards and rulings, and back."""

import pytest
from playwright.sync_api import expect

CELLS = ["import kf_widgets as kf\nkf.set_language('pl')", "kf.browse_cards()", "kf.RULINGS", "kf.glossary()"]
TOO_WIDE = "() => [...document.querySelectorAll('.kf-reference')].filter(el => el.scrollWidth > el.clientWidth).length"


def top_sheet(page):
    return page.locator("[data-kf=sheet]").last


@pytest.mark.parametrize("host", ["course"], indirect=True)
def test_by_touch_a_card_leads_to_its_ruling_and_a_search_to_a_rule(host, phone):
    host.open_live(phone, host.write_notebook("card-pages.ipynb", CELLS))
    browser = phone.locator("[data-kf=browser]")
    expect(browser.locator("[data-card]").nth(1)).to_be_in_viewport(ratio=1)
    browser.locator("[data-do=filters]").tap()
    browser.locator("[data-filter=house]").select_option("sanctum")
    browser.get_by_role("searchbox").fill("marrows")
    browser.locator("[data-card=sir-marrows]").tap()
    expect(top_sheet(phone).get_by_role("heading", name="Sir Filar")).to_be_in_viewport()
    top_sheet(phone).locator("[data-ruling=two-sir-marrows]").tap()
    expect(top_sheet(phone).locator("[data-guide=show]")).to_be_in_viewport()
    assert phone.evaluate(TOO_WIDE) == 0
    for left in (1, 0):
        top_sheet(phone).locator("[data-action=back]").tap()
        expect(phone.locator("[data-kf=sheet]")).to_have_count(left)

    glossary = phone.locator("[data-kf=rule]")
    glossary.get_by_role("searchbox").fill("prowokację")
    expect(glossary.locator("[role=heading]").first).to_have_text("Prowokacja")
    expect(glossary).not_to_contain_text("keyword.taunt")


def test_by_keyboard_enter_opens_a_card_and_a_ruling(course, page):
    course.open_live(page, course.write_notebook("card-keys.ipynb", CELLS[:3]))
    page.locator("[data-card] button").first.press("Enter")
    expect(top_sheet(page).locator("[data-kf=card]")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("[data-kf=sheet]")).to_have_count(0)

    box = page.locator("[data-kf=rulings]").get_by_role("searchbox")
    box.fill("Urchin")
    box.press("Enter")
    expect(page.locator("[data-reply='card/urchin']")).to_be_visible()
    page.locator("[data-kf=rulings] [data-ruling]").first.press("Enter")
    top_sheet(page).locator("[data-card-link=urchin]").click()
    expect(top_sheet(page).get_by_role("heading", name="Urwis")).to_be_visible()
    top_sheet(page).locator("[data-do=lab]").click()
    expect(top_sheet(page).locator("[data-card=urchin]")).to_be_visible()
