"""Asking on the Ask page, and playing the answer."""

import re

from playwright.sync_api import expect

TOO_WIDE = "() => document.documentElement.scrollWidth > innerWidth"


def test_a_question_is_answered_played_and_kept_in_the_address(host, page):
    host.open_live(page, "rules_examples/en/00-index.ipynb")
    box, sheet = page.get_by_role("searchbox"), page.locator("[data-kf=sheet]")
    box.fill("<b>qqq</b>")
    expect(page.locator("[data-declined]")).to_contain_text("No rule")
    page.locator("[data-do=glossary]").click()
    expect(sheet.locator("[data-entry='keyword.taunt']")).to_be_attached()
    page.keyboard.press("Escape")
    expect(sheet).to_have_count(0)

    question = "Does poison work through armor?"
    box.fill("")
    page.locator("[data-example]", has_text=question).click()
    expect(box).to_have_value(question)
    first = page.locator("article[data-reply='ruling/poison-stopped-by-armor']")
    expect(first).to_contain_text("Master Rulebook")
    first.locator("[data-do=play]").click()
    sheet.locator("[data-guide=show]").click()
    expect(sheet).to_contain_text("Not unless some damage gets past the armor.")
    page.go_back()
    expect(sheet).to_have_count(0)

    page.locator("[data-language=pl]").click()
    expect(first).to_contain_text("Czy trucizna działa przez pancerz?")
    page.reload()
    expect(box).to_have_value(question)
    expect(first).to_be_visible()


def test_by_touch_in_polish_a_fight_is_told_played_and_put_in_the_lab(course, phone):
    course.open_live(phone, "rules_examples/pl/00-index.ipynb")
    box, sheet = phone.get_by_role("searchbox"), phone.locator("[data-kf=sheet]")
    box.fill("Troll z 2 obrażeniami kontra Urwis")
    wounded = phone.locator("[data-attack='troll:damage=2,urchin']")
    expect(wounded).to_contain_text("Troll (2 obrażenia)")
    expect(wounded.locator("[data-why]")).to_be_in_viewport(ratio=1)
    box.fill("")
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
