import os
import re
import signal
import sys

import pytest
from playwright.sync_api import expect

IMPORTS = "import os, time, kf_widgets as kf; from kf_widgets.widgets import Board"
FIGHT = """game = kf.scenario(
    you=["Sir Marrows", "Groke"], opponent=["Redlock"], hand=["Bordan the Redeemed", "Regrowth"]
)"""
CROWDED = """from kf_widgets.cards.sets import FIRST_SETS, first_set
first_cards = [card for card in kf.CARDS.values() if first_set(card.id).code in FIRST_SETS]
of_type = lambda kind: [card.id for card in first_cards if card.type == kind]
side = [kf.placed(card, exhausted=n % 3 == 0) for n, card in enumerate(of_type("creature")[:12])]
side += of_type("artifact")[:5]
Board(kf.scenario(you=side, opponent=side, hand=of_type("creature")[12:24]))"""
GUIDED = """answers = [{"id": "pl", "label": "<b>Polski</b>"}, {"id": "oops", "label": "?"}]
board = Board(game, reveal=True, guide={"answers": answers})
board.on_guide(lambda id, _: kf.set_language("pl") if id == "pl" else 1 / 0)
board"""
# With a clock of its own, so that a slow machine can't turn a double click into two.
NTH_CLICK = """(button, detail) => button.dispatchEvent(
    Object.defineProperty(new MouseEvent("click", { detail, bubbles: true }), "timeStamp", { value: 200 * detail }))"""
# The steps pass too quickly to be caught one by one.
RECORD_STEPS = """board => {
    window.stepsShown = "";
    new MutationObserver(() => {
        const step = board.querySelector("[aria-current=step]").dataset.step;
        if (!window.stepsShown.endsWith(step)) window.stepsShown += ` ${step}`;
    }).observe(board, { subtree: true, attributeFilter: ["aria-current"] });
}"""
OUTSIDE = """board => {
    const table = board.querySelector(".kf-table").getBoundingClientRect();
    return [...board.querySelectorAll(".kf-table button")].filter((button) => {
        const box = button.getBoundingClientRect();
        return box.left < table.left || box.right > table.right || box.top < table.top || box.bottom > table.bottom;
    }).map((button) => button.ariaLabel);
}"""


def boards(page):
    return page.locator("[data-kf=board]")


def card(board, card_id):
    return board.locator(f"[data-card={card_id}]")


@pytest.mark.with_motion
def test_clicks_on_the_live_page_move_two_boards_and_explain_themselves(course, page):
    course.open_live(page, course.write_notebook("clicks.ipynb", [IMPORTS, FIGHT, GUIDED, "Board(game)"]))
    board, other = boards(page).nth(0), boards(page).nth(1)

    card(board, "groke").click()
    board.locator("[data-move=reap]").click(force=True)
    expect(board.locator("[data-part=notice]")).to_contain_text("Groke is a Brobnar card")

    card(board, "sir-marrows").click()
    board.locator("[data-move=fight]").click()
    expect(card(board, "redlock")).to_have_attribute("data-state", "target")
    card(board, "redlock").click()
    expect(card(other, "sir-marrows").locator("[data-token=damage]")).to_have_text("1")
    board.locator("[data-event=armor] [data-rule]").click()
    expect(board.locator("[data-part=rule]")).to_contain_text("blocks that much damage")
    page.keyboard.press("Escape")

    # The second click of this double click lands on the house button that has taken End turn's place.
    board.evaluate(RECORD_STEPS)
    board.locator("[data-move=end]").evaluate(NTH_CLICK, 1)
    board.locator("[data-move=house]").last.evaluate(NTH_CLICK, 2)
    page.wait_for_function("window.stepsShown.endsWith('ready draw forge house')")
    expect(board.locator("[data-event=chose_house]")).to_have_count(0)

    board.locator("[data-guide=oops]").click()
    expect(board.locator("[data-part=notice]")).to_contain_text("ZeroDivisionError")
    board.get_by_text("<b>Polski</b>").click()
    expect(card(other, "sir-marrows")).to_contain_text("Sir Filar")
    expect(other.locator("[data-action=undo]")).to_have_text("Cofnij")
    other.locator("[data-action=language]").click()
    expect(card(board, "sir-marrows")).to_contain_text("Sir Marrows")


@pytest.mark.with_motion
def test_in_jupyterlab_a_board_fits_and_plays_by_keyboard(course, page):
    course.open_lab(page, course.write_notebook("keys.ipynb", [IMPORTS, f"{FIGHT}\nBoard(game)", CROWDED]))
    board, crowded = boards(page).nth(0), boards(page).nth(1)
    crowded.scroll_into_view_if_needed()
    expect(crowded.locator("[data-card]")).to_have_count(46)
    assert crowded.bounding_box()["height"] <= page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    assert crowded.evaluate(OUTSIDE) == []

    def press(key, then_focused):
        page.keyboard.press(key)
        expect(then_focused).to_be_focused()

    card(board, "regrowth").focus()
    press("ArrowLeft", card(board, "bordan-the-redeemed"))
    expect(board.locator("[data-part=inspector]")).to_contain_text("Elusive")
    press("Enter", board.locator("[data-move=play]"))
    press("Enter", board.locator("[data-place='0']"))
    page.keyboard.press("Enter")
    expect(board.locator("[data-part=spoken]")).to_contain_text("enters play exhausted")
    expect(card(board, "sir-marrows")).to_be_focused()
    press("Enter", board.locator("[data-move=reap]"))
    press("ArrowDown", board.locator("[data-move=fight]"))
    press("Escape", card(board, "sir-marrows"))
    press("Enter", board.locator("[data-move=reap]"))
    page.keyboard.press("Enter")
    expect(card(board, "sir-marrows")).to_have_accessible_name(re.compile("Exhausted"))
    expect(card(board, "sir-marrows")).to_be_focused()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't pause a process.")
def test_a_silent_kernel_is_reported_until_it_answers_and_a_dead_one_for_good(course, page):
    nap = "board = Board(game, guide={'title': os.getpid(), 'buttons': [{'id': 'nap', 'label': 'Nap'}]})"
    cell = f"{nap}\nboard.on_guide(lambda *_: time.sleep(8))\nboard"
    course.open_live(page, course.write_notebook("kernel.ipynb", [IMPORTS, FIGHT, cell]))
    board = boards(page)
    kernel = int(board.locator("[data-part=guide]").get_attribute("aria-label"))

    board.locator("[data-guide=nap]").click()
    expect(board).to_have_attribute("data-connection", "busy")
    page.wait_for_function("document.querySelector('[data-kf=board]').dataset.connection !== 'busy'")
    assert board.get_attribute("data-connection") == "ok"

    os.kill(kernel, signal.SIGSTOP)
    try:
        board.locator("[data-move=end]").click()
        expect(board.locator("[data-part=lost]")).to_contain_text("Reload this page")
    finally:
        os.kill(kernel, signal.SIGCONT)
    expect(board).to_have_attribute("data-connection", "ok")
    expect(board.locator("[data-event=ended_step]")).to_have_count(1)

    os.kill(kernel, signal.SIGKILL)
    expect(board.locator("[data-part=lost]")).to_be_visible()
