"""Filling in a deck, and the offer that a link gets. Nothing here fetches."""

from playwright.sync_api import expect

from tests.decks.test_filling_in import LIST
from tests.decks.test_links import LINK, PATH


def test_a_link_is_only_offered_and_a_decks_gaps_are_filled_in(host, phone, request):
    notebook = host.write_notebook("gaps.ipynb", ["import kf_widgets as kf\nkf.my_decks()"])
    host.open_live(phone, notebook)
    phone.get_by_role("button", name="Type or paste").click()
    phone.locator("textarea").fill(LINK)
    if request.node.callspec.params["host"] == "site":
        address = f"https://www.keyforgegame.com{PATH}"
        expect(phone.locator("[data-part=deck-link] a")).to_have_attribute("href", address)
    else:
        expect(phone.locator("[data-do=fetch]")).to_have_text("Fetch from www.keyforgegame.com")

    phone.locator("textarea").fill(LIST)
    phone.get_by_role("button", name="Read the deck").click()
    phone.get_by_role("button", name="Fill in").click()
    phone.locator("[data-fact=token]").select_option("grunt")
    phone.locator("[data-fill=troll] > button").click()
    for _ in range(3):
        phone.locator("[data-do=add_icon][data-icon=damage]").click()
    expect(phone.locator("[data-part=filling]")).to_contain_text("Every icon is entered")
    phone.locator("[data-do=save]").click()
    expect(phone.locator("[data-card=grunt]")).to_be_visible()
    expect(phone.locator("[data-part=gaps]")).to_have_count(0)
    phone.locator("[data-do=forget]").click()
    expect(phone.locator("[data-do=undo]")).to_be_visible()
