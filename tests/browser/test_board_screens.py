"""The board on screens of every size, by touch and with a mouse."""

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import card

CROWDED = """import kf_widgets as kf
from kf_widgets.cards.sets import FIRST_SETS, first_set
from kf_widgets.widgets import Board
kf.set_language("pl")
first_cards = [card for card in kf.CARDS.values() if first_set(card.id).code in FIRST_SETS]
of_type = lambda kind: [card.id for card in first_cards if card.type == kind]
line = [kf.placed("Troll", upgrades=["Blood of Titans"]), *of_type("creature")[20:31]]
game = kf.scenario(
    you=["Knoxx", *line[:11], "Gauntlet of Command", "Cannon", "The Warchest", "Nepenthe Seed"],
    opponent=["Urchin", "Sequis", *line[2:], "Skeleton Key"],
    hand=["Fogbank", "Regrowth", "Pound", "Tremor", "Labwork", "Gub", "Groke"],
    aember=12, opponent_aember=7, house="untamed",
)
game.play("Fogbank")
task = {"text": "Bardzo długie zadanie. " * 40 + "Koniec.", "tone": "task"}
Board(game, guide={"title": "Tłok", "paragraphs": [task], "buttons": [{"id": "hint", "label": "Podpowiedź"}]})"""
COMPARISON = 'kf.exercise("taunt/with-and-without")'
SCREENS = {(360, 740): "phone", (820, 1180): "tall", (1180, 820): "wide", (844, 390): "low", (390, 844): "phone"}
FAULTS = """board => {
    const frame = board.getBoundingClientRect();
    const faults = [];
    if (frame.height > innerHeight) faults.push("The board is taller than the screen.");
    if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways.");
    const needed = ".kf-card, .kf-shelf button, [data-pile], [data-count], [data-part=check], [data-part=effects],"
        + " [data-guide], [data-move], [data-action=undo]";
    for (const each of board.querySelectorAll(needed)) {
        const { left, right, top, bottom, width, height } = each.getBoundingClientRect();
        const name = each.ariaLabel ?? each.textContent;
        const inside = left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
        const uppermost = document.elementFromPoint(left + width / 2, top + height / 2);
        if (!inside || !each.contains(uppermost)) faults.push(`Out of reach: ${name}`);
        const tiny = Math.min(width, height) < 22 || width * height < 900;
        if (tiny && each.matches("button")) faults.push(`Small: ${name}`);
    }
    return faults;
}"""
UNDER_A_MARK = """numbers => numbers.map(number => {
    const { left, top, width, height } = number.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const mark = number.closest("button").querySelector(".kf-badge").getBoundingClientRect();
    return mark.left < x && x < mark.right && mark.top < y && y < mark.bottom;
})"""
TYPE_SIZE = "text => parseFloat(getComputedStyle(text).fontSize)"


def resize(board, width, height, shape):
    board.page.set_viewport_size({"width": width, "height": height})
    expect(board).to_have_attribute("data-shape", shape)
    board.page.wait_for_function(
        "board => board.offsetHeight <= innerHeight && board.offsetHeight > innerHeight * 0.7",
        arg=board.element_handle(),
    )
    board.scroll_into_view_if_needed()


@pytest.mark.with_motion
def test_by_touch_everything_shares_one_screen_and_a_card_is_read_before_it_is_used(course, phone):
    course.open_live(phone, course.write_notebook("touch.ipynb", [CROWDED, COMPARISON]))
    board, comparison = (phone.locator("[data-kf=board]").nth(index) for index in (0, 1))
    own, enemy = board.locator("[data-player='0']"), board.locator("[data-player='1']")
    reader = board.locator("[data-part=inspector]")
    expect(board.locator("[data-zone=battleline] .kf-card")).to_have_count(24)

    for (width, height), shape in SCREENS.items():
        resize(board, width, height, shape)
        assert board.evaluate(FAULTS) == [], (width, height)
        if shape == "wide":
            expect(card(enemy, "urchin")).to_contain_text("Nieuchwytność")
    assert min(each.bounding_box()["width"] for each in enemy.locator(".kf-card").all()) >= 50

    more = board.locator("[data-part=guide] [data-action=more]")
    expect(more).to_be_visible()
    board.locator(".kf-guide-body").evaluate("body => body.scrollTo(0, body.scrollHeight)")
    expect(more).to_be_hidden()

    own.locator("[data-part=effects]").tap()
    expect(board.locator("[data-part=tray]")).to_contain_text("Koszt wykucia klucza: 6")
    board.locator("[data-action=close]").tap()

    own.locator("[data-pile=discard]").tap()
    card(board, "fogbank").tap()
    expect(reader).to_contain_text("nie mogą walczyć")
    reader.locator("[data-action=close]").tap()
    board.locator("[data-action=close]").tap()

    card(own, "troll").tap()
    reader.locator("[data-read=blood-of-titans]").tap()
    expect(reader).to_contain_text("+5 do siły")
    reader.locator("[data-action=close]").tap()

    card(own, "knoxx").tap()
    reader.locator("[data-move=fight]").tap()
    expect(card(enemy, "urchin")).to_have_attribute("data-state", "target")
    assert set(enemy.locator("[data-state=target] [data-stat]").evaluate_all(UNDER_A_MARK)) == {False}
    card(enemy, "urchin").tap()
    expect(reader.locator(".kf-meaning")).to_contain_text(["po raz pierwszy", "Kradzież"])
    expect(board.locator("[data-event=attacked]")).to_have_count(0)
    reader.locator("[data-action=choose]").tap()
    expect(board.locator("[data-event=attacked]")).to_have_count(1)

    board.locator("[data-action=log]").tap()
    rule = board.locator("[data-rule='keyword.elusive']").first
    rule.tap()
    expect(board.locator("[data-part=rule]")).to_contain_text("Nieuchwytność")
    expect(board.locator("[data-part=rule]")).not_to_contain_text("elusive")

    comparison.locator("[data-shown]").nth(1).tap()
    expect(comparison.locator("[data-part=inspector] .kf-meaning")).to_contain_text("Prowokacja")
    # A made-up creature has no page.
    expect(comparison.locator("[data-action=card]")).to_have_count(0)
    comparison.locator("[data-action=close]").tap()
    expect(comparison.locator("[data-part=inspector]")).to_have_count(0)


def test_with_a_mouse_the_board_grows_with_its_window_and_every_card_leads_to_its_page(course, page):
    course.open_live(page, course.write_notebook("mouse.ipynb", [CROWDED]))
    board = page.locator("[data-kf=board]")
    pound = card(board, "pound")
    resize(board, 1280, 720, "wide")
    height, type_size = pound.bounding_box()["height"], pound.locator(".kf-face").evaluate(TYPE_SIZE)
    resize(board, 1920, 1080, "wide")
    assert board.bounding_box()["width"] > 1800
    assert pound.bounding_box()["height"] > 1.3 * height
    assert pound.locator(".kf-face").evaluate(TYPE_SIZE) > 1.2 * type_size

    def visit(card_id, title, button="left"):
        card(board, card_id).click(button=button)
        board.locator("[data-action=card]").click()
        sheet = page.locator("dialog[open]")
        expect(sheet).to_contain_text(title)
        page.keyboard.press("Escape")
        expect(sheet).to_have_count(0)

    visit("pound", "Cios")
    visit("skeleton-key", "Klucz Uniwersalny")
    card(board, "knoxx").click()
    board.locator("[data-move=fight]").click()
    expect(card(board, "urchin")).to_have_attribute("data-state", "target")
    visit("urchin", "Urwis", button="right")
    expect(card(board, "urchin")).to_have_attribute("data-state", "target")
