"""The static site keeps the user's work in the browser, through reloads, in two tabs, and says so when it can't."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import card, click, press
from tests.browser.static_site import SUB_FOLDER
from tests.browser.test_play import DECK, HAND, held
from tests.browser.test_site_pages import go_to

NOTICE = "[data-part=page-notice]"
DATABASE = f"kf-files {SUB_FOLDER}"
LAB = "rules_examples/en/lab.ipynb"
PROGRESS = "from kf_widgets.lessons.progress import progress\n"
# A request that lasts until the test ends it.
UNTIL_RELEASED = f"""
import js, time
while True:
    asking = js.XMLHttpRequest.new()
    asking.open("GET", "{SUB_FOLDER}released", False)
    asking.send()
    if asking.status == 200:
        break
    time.sleep(0.05)
"""
STORED = """async (name) => {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open(name));
  const files = await result(database.transaction("files").objectStore("files").getAll());
  database.close();
  return files.map((file) => file.text).join();
}"""
REFUSE = """() => {
  const { open } = IDBFactory.prototype, { transaction } = IDBDatabase.prototype;
  const refuse = () => { throw new DOMException("", "SecurityError"); };
  IDBFactory.prototype.open = IDBDatabase.prototype.transaction = refuse;
  self.allow = () => { IDBFactory.prototype.open = open; IDBDatabase.prototype.transaction = transaction; };
}"""


def board_of(page):
    return page.locator("[data-kf=board]").first


def add(page, card_id):
    lab = board_of(page)
    lab.locator("[data-tab=build]").click()
    lab.locator("[data-do=search]").fill(card_id)
    lab.locator(f'[data-found={card_id}] [data-do="add/you/play"]').click()
    expect(card(lab, card_id)).to_have_count(1)


def stored(page):
    return page.evaluate(STORED, DATABASE)


@pytest.mark.with_offline_copy
def test_the_lab_a_deck_and_a_game_outlast_an_immediate_reload(site, page):
    site.open_live(page, LAB)
    add(page, "troll")
    go_to(page, "play")
    picker, board = page.locator("[data-kf=deck-picker]").first, board_of(page)
    upload = {"name": "deck.txt", "mimeType": "text/plain", "buffer": DECK.encode()}
    picker.locator("input[type=file]").set_input_files(upload)
    expect(picker.locator("[data-tone=done]")).to_be_visible()
    page.get_by_role("button", name="Start the game").click()
    while not board.locator("[data-move=house]").count():
        press(board, "Hint")
        press(board, "Do it for me")
        board.locator("[data-guide=hint]").wait_for()
    hand = held(board)
    click(board, board.locator("[data-move=house]").first)

    page.reload()
    expect(board.locator(HAND)).to_have_count(len(hand))
    assert (held(board), board.locator("[data-move=house]").count()) == (hand, 0)
    go_to(page, "lab")
    expect(card(board, "troll")).to_have_count(1)
    go_to(page, "cards")
    expect(page.locator("#rendered_cells")).to_contain_text("Unnamed deck: Sanctum, Shadows, Untamed")


def test_a_long_request_stalls_no_other_tab_and_neither_loses_its_progress(site, page):
    show = "sorted(progress().read().finished)"
    slow = site.write_notebook("slow.ipynb", [f"{PROGRESS}progress().finish('slow'){UNTIL_RELEASED}", show])
    quick = site.write_notebook("quick.ipynb", [f"{PROGRESS}progress().finish('quick')", show])
    with page.expect_request(re.compile("released")):
        page.goto(site.address_of(slow))
    other = page.context.new_page()
    site.open_live(other, quick)
    expect(other.locator("pre")).to_have_text("['quick']")
    site.written[f"{SUB_FOLDER}released"] = "yes"
    expect(page.locator("pre")).to_have_text("['quick', 'slow']")
    other.reload()
    expect(other.locator("pre")).to_have_text("['quick', 'slow']")


@pytest.mark.with_offline_copy
def test_each_trouble_with_the_storage_costs_only_the_saving_and_only_while_it_lasts(site, page):
    notice, lab = page.locator(NOTICE), board_of(page)
    # Before the first write, since Chromium remembers for a while that there was room.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": site.origin, "quotaSize": 1})
    site.open_live(page, LAB)
    add(page, "troll")
    expect(notice).to_contain_text("storage is full")
    notice.get_by_role("button", name="Close").click()
    lab.locator("[data-tab=share]").click()
    expect(lab).to_contain_text("isn't being saved")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": site.origin})
    expect(notice).to_contain_text("Saving works again")
    expect(lab).to_contain_text("is saved at every change")
    assert "troll" in stored(page)
    notice.get_by_role("button", name="Close").click()

    page.workers[0].evaluate(REFUSE)
    go_to(page, "learn")
    expect(notice).to_contain_text("doesn’t let the site store data")
    go_to(page, "lab")
    add(page, "krump")
    go_to(page, "learn")
    go_to(page, "lab")
    expect(card(lab, "krump")).to_have_count(1)
    expect(notice).to_have_count(0)
    page.workers[0].evaluate("allow()")
    expect(notice).to_contain_text("Saving works again")
    assert "krump" in stored(page)

    page.evaluate(
        "(name) => new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = () => done()))", DATABASE
    )
    go_to(page, "learn")
    assert "krump" in stored(page)

    upgrade = (
        "(name) => new Promise((done) => (indexedDB.open(name, 2).onsuccess = (e) => done(e.target.result.close())))"
    )
    page.evaluate(upgrade, DATABASE)
    before = stored(page)
    go_to(page, "lab")
    expect(notice).to_contain_text("newer version")
    notice.get_by_role("button", name="Close").click()
    add(page, "groke")
    assert stored(page) == before
