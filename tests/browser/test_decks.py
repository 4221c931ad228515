import pytest
from playwright.sync_api import expect

from tests.decks.samples import FORMATS, NAME


@pytest.mark.parametrize("host", ["course"], indirect=True)
def test_a_deck_is_mistyped_then_uploaded_and_leads_to_a_lesson(host, page):
    notebook = host.write_notebook("decks.ipynb", ["import kf_widgets as kf\nkf.my_decks()"])
    host.open_live(page, notebook)
    page.get_by_role("button", name="Type or paste").click()
    page.locator("textarea").fill("Dis\nCharete")
    page.get_by_role("button", name="Read the deck").click()
    expect(page.locator("[data-tone=error]")).to_contain_text("Line 2")
    page.reload()
    page.get_by_role("button", name="Type or paste").click()
    expect(page.locator("textarea")).to_have_value("Dis\nCharete")

    upload = {"name": "decks.csv", "mimeType": "text/csv", "buffer": FORMATS["CSV of 2025"].encode("utf-16")}
    page.locator("input[type=file]").set_input_files(upload)
    expect(page.locator(".kf-deck > header .kf-heading")).to_have_text(NAME)
    expect(page.locator("[data-card=plague-rat]")).to_contain_text("× 7")

    page.locator("[data-card=plague-rat]").click()
    expect(page.locator("[data-kf=sheet]")).to_contain_text("Plague Rat")
    page.locator("[data-action=back]").click()
    page.locator("[data-topic='keyword.elusive']").click()
    expect(page.locator("[data-kf=rule] .kf-heading")).to_have_text("Elusive")
