"""Links for a chat: copied on the site, and opened by someone else, whole or damaged."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import kf_widgets as kf
from tests.browser.conftest import window
from tests.browser.static_site import LIVE

LAB, ASK = "rules_examples/en/lab.ipynb", "rules_examples/en/00-index.ipynb"
SHEET, RECEIPT, COPY = "dialog[open]", "[data-part=link]", "[data-action=copy-link]"
MARKUP = "<img src=x onerror=alert(1)>"
RULING = next(iter(kf.RULINGS))


@pytest.fixture
def receiver(browser):
    with window(browser, 1280, 720) as opened:
        yield opened


def go_to(page, place):
    page.click(f"[data-goto={place}]")
    page.locator(f"body[data-place={place}] {LIVE}").wait_for()


def follow(page, address):
    """As a link on the page does, which needs no new Python."""
    script = """(href) => {
        const link = Object.assign(document.createElement("a"), { href });
        document.getElementById("rendered_cells").dataset.state = "left";
        document.body.appendChild(link).click();
    }"""
    page.evaluate(script, address)
    page.locator(LIVE).wait_for()


def copied(page, within="body"):
    page.locator(f"{within} {COPY}").first.click()
    expect(page.locator(RECEIPT)).to_contain_text("Link copied")
    # The tests' site is on 127.0.0.1.
    expect(page.locator(RECEIPT)).to_contain_text("only on this device")
    link = page.evaluate("navigator.clipboard.readText()")
    page.keyboard.press("Escape")
    return link


def close_sheet(page):
    page.click(f"{SHEET} [data-action=back]")
    page.wait_for_function("!history.state?.sheets")


def test_each_thing_has_a_clean_link_that_opens_it_for_someone_else(site, page, receiver):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    game = kf.scenario(you=["Troll", kf.made_up(power=3, title=MARKUP)], opponent=["Umbra"])
    site.open_live(page, LAB, game="mine")
    page.click("[data-tab=share]")
    page.fill("[data-field=paste]", f"Look: {site.address_of(LAB)}#{game.code()}.")
    page.press("[data-field=paste]", "Enter")
    expect(page.locator("[data-lab]").first).to_contain_text("Umbra")
    page.click("[data-tab=share]")
    position = copied(page)
    assert position == f"{site.address_of(LAB)}#{page.input_value('[data-field=code]')}"

    go_to(page, "puzzles")
    puzzle_id = page.get_attribute("[data-puzzle]", "data-puzzle")
    puzzle = copied(page)
    assert urlsplit(puzzle).query == f"puzzle={puzzle_id}"

    sheets = {}
    for name, place, words in [
        ("card/troll", "tutorials/en/cards.ipynb", "Troll"),
        (f"ruling/{RULING}", ASK, kf.RULINGS[RULING].title),
        ("rule/turn.five-steps", ASK, kf.RULES["turn.five-steps"].title),
    ]:
        follow(page, site.address_of("tutorials/en/map.ipynb", open=name))
        link = copied(page, SHEET)
        assert link == f"{site.address_of(place)}?open={name}"
        sheets[link] = words
    close_sheet(page)

    go_to(page, "ask")
    question = f"{MARKUP} & taunt #1."
    page.get_by_role("searchbox").fill(question)
    asking = copied(page)

    receiver.goto(position + ").")
    expect(receiver.locator(f"{SHEET} [data-lab]")).to_contain_text(MARKUP)
    receiver.click(f"{SHEET} [data-action=language]")
    expect(receiver).to_have_url(position.replace("/en/", "/pl/") + ").")
    receiver.reload()
    expect(receiver.locator(f"{SHEET} [data-lab]")).to_contain_text(MARKUP)
    assert receiver.locator("img[src=x]").count() == 0
    for link, words in sheets.items():
        follow(receiver, link + "?utm_source=chat")
        expect(receiver.locator(SHEET)).to_contain_text(words)
    follow(receiver, puzzle + ".")
    expect(receiver.locator("[data-puzzle]")).to_have_attribute("data-puzzle", puzzle_id)
    follow(receiver, asking + "&fbclid=1")
    expect(receiver.get_by_role("searchbox")).to_have_value(question)
    assert receiver.locator("img[src=x]").count() == 0


def test_a_link_pasted_into_an_open_tab_opens_or_is_refused_and_leaves_the_table_alone(site, page):
    lab, code = site.address_of(LAB), kf.scenario(you=["Troll"]).code()
    site.open_live(page, LAB)
    # The second time, its sheet is open already.
    for _ in range(2):
        page.goto(f"{lab}#{code}")
        expect(page.locator(f"{SHEET} [data-lab]")).to_contain_text("Troll")
    page.goto(f"{lab}#{code[:-12]}")
    expect(page.locator(SHEET)).to_contain_text("damaged or cut short")
    close_sheet(page)
    page.goto(f"{lab}#kf1x{'a' * 500_000}")
    expect(page.locator("[data-part=page-notice]")).to_contain_text("far too long")
    expect(page).to_have_url(lab)
    expect(page.locator("#rendered_cells [data-lab]").first).not_to_contain_text("Troll")

    polish = ASK.replace("/en/", "/pl/")
    follow(page, site.address_of(polish, open=f"ruling/{MARKUP}x"))
    expect(page.locator(SHEET)).to_contain_text(f"Nie ma rozstrzygnięcia o nazwie „{MARKUP}x”")
    assert "pl" not in page.evaluate("Object.values(localStorage)")
    follow(page, site.address_of(polish, ask="taunt " * 100))
    expect(page.locator(".kf-ask-below")).to_contain_text("600")
    expect(page.locator(COPY)).to_have_count(0)


def test_a_phone_shares_a_link_and_shows_it_when_nothing_will_take_it(site, phone):
    phone.add_init_script("""
        navigator.share = async ({ url }) => {
            window.offered = url;
            throw new DOMException("", window.refusal);
        };
        navigator.clipboard.writeText = () => Promise.reject(new Error());
    """)
    site.open_live(phone, "tutorials/en/cards.ipynb", open="card/troll")
    link = f"{site.address_of('tutorials/en/cards.ipynb')}?open=card/troll"
    phone.evaluate("window.refusal = 'AbortError'")
    phone.get_by_role("button", name="Share link").tap()
    assert phone.evaluate("window.offered") == link
    expect(phone.locator(RECEIPT)).to_have_count(0)
    phone.evaluate("window.refusal = 'NotAllowedError'")
    phone.get_by_role("button", name="Share link").click()
    expect(phone.locator(RECEIPT)).to_contain_text("Copy this link yourself")
    expect(phone.locator(f"{RECEIPT} input")).to_have_value(link)


def test_a_local_page_opens_the_same_addresses_and_its_link_has_no_token(course, page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    course.open_live(page, ASK, open="card/troll")
    assert copied(page, SHEET) == f"{course.origin}/voila/render/tutorials/en/cards.ipynb?open=card/troll"
    page.goto(f"{page.url}#{kf.scenario(you=['Umbra']).code()}")
    expect(page.locator(f"{SHEET} [data-lab]")).to_contain_text("Umbra")
