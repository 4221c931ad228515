"""Asking on the Ask page, and playing the answer."""

import re

from playwright.sync_api import expect

TOO_WIDE = "() => document.documentElement.scrollWidth > innerWidth"


def test_by_touch_in_polish_a_fight_is_told_played_and_put_in_the_lab(course, phone):
    course.open_live(phone, "rules_examples/pl/00-index.ipynb")
    box, sheet = phone.get_by_role("searchbox"), phone.locator("[data-kf=sheet]")
    box.press_sequentially("troll vs bad penny")
    box.press("Enter")
    attack = phone.locator("[data-attack='troll,bad-penny']")
    expect(attack.get_by_role("heading")).to_have_text("Ginie Zła Grosia, a Troll przeżywa.")
    expect(attack.locator("[data-do=play]")).to_be_in_viewport(ratio=1)
    expect(phone).to_have_url(re.compile(r"ask=troll\+vs\+bad\+penny"))
    assert not phone.evaluate(TOO_WIDE)

    attack.locator("[data-do=play]").tap()
    sheet.locator("[data-guide=fight]").tap()
    expect(sheet).to_contain_text("Troll ma po walce 1 obrażenie.")
    sheet.locator("[data-action=back]").tap()
    expect(sheet).to_have_count(0)

    phone.locator("[data-do=lab]").tap()
    expect(sheet.locator("[data-lab]")).to_be_visible()
    for card in ("troll", "bad-penny"):
        expect(sheet.locator(f"[data-card={card}]")).to_be_in_viewport()
