"""The kitchen table's drawings by touch and by keyboard, and the teaching plan on paper."""

import re
from itertools import combinations

from playwright.sync_api import expect

from kf_widgets.lessons.course.outline import KITCHEN_TABLE

SMALLEST_TYPE = 10
LABELS = """figure => [...figure.querySelectorAll(".kf-slip")].map((slip) => ({
    text: slip.textContent,
    size: slip.lastChild.getAttribute("font-size") * slip.getScreenCTM().a,
    ...slip.firstChild.getBoundingClientRect().toJSON(),
}))"""


def tap(board, target):
    """Forced, so that whatever is drawn on top of a part's box gets the touch."""
    revision = board.get_attribute("data-revision")
    target.tap(force=True)
    expect(board).not_to_have_attribute("data-revision", revision)


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 1 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1


def check_labels(figure, screen):
    labels = figure.evaluate(LABELS)
    assert labels
    assert [(one["text"], other["text"]) for one, other in combinations(labels, 2) if overlap(one, other)] == []
    for label in labels:
        assert label["size"] >= SMALLEST_TYPE, label
        assert 0 <= label["left"] < label["right"] <= screen["width"], label
        assert label["bottom"] <= screen["height"], label


def test_the_chapter_is_legible_and_is_finished_by_touch_on_a_small_phone(course, phone):
    # Polish has the longer labels.
    screen = {"width": 360, "height": 740}
    phone.set_viewport_size(screen)
    course.open_live(phone, f"tutorials/pl/{KITCHEN_TABLE.notebook}", lesson=KITCHEN_TABLE.lesson_ids[0])
    board = phone.locator("[data-kf=tour]:visible")
    for tour in KITCHEN_TABLE.lessons:
        for errand in tour.errands:
            if board.locator("[data-guide=next]").count():
                tap(board, board.locator("[data-guide=next]"))
            check_labels(board.locator("[data-drawing]"), screen)
            tap(board, board.locator(f"[data-thing='{errand.answer}'] > .kf-halo"))
            expect(board.locator("[data-tone=success]")).to_be_visible()
        board.locator("[data-guide=onward]").tap()
    expect(phone.locator("[data-kf=ending]")).to_contain_text("Rozdział ukończony")


def test_a_part_is_explained_by_keyboard_and_leads_to_its_rule(course, page):
    course.open_live(page, f"tutorials/en/{KITCHEN_TABLE.notebook}", lesson="kitchen/creature")
    board = page.locator("[data-kf=tour]:visible")
    board.get_by_role("button", name="House", exact=True).focus()
    page.keyboard.press("Enter")
    expect(board.locator("[data-tone=hint]")).to_contain_text("when this house is active")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(board.get_by_role("button", name="Power", exact=True, pressed=True)).to_be_focused()
    board.locator("[data-tone=success] [data-rule]").click()
    expect(page.locator("dialog [data-kf=rule]")).to_contain_text("Damage equals power")


def test_the_plan_prints_alone_on_two_sides_and_the_layout_on_one(course, page):
    course.open_live(page, "tutorials/pl/teaching-plan.ipynb")
    page.evaluate("() => { window.print = () => {} }")
    # Polish in DejaVu Sans is the tightest fit.
    page.add_style_tag(content=".kf-printed, .kf-printed .kf-heading { font-family: 'DejaVu Sans' !important; }")
    for action, paper, sides in [("print", "Letter", 2), ("print", "A4", 2), ("print_table", "Letter", 1)]:
        page.emulate_media(media="screen")
        page.locator(f"[data-action={action}]").click()
        page.emulate_media(media="print")
        expect(page.locator(".kf:visible")).to_have_count(1)
        expect(page.locator(".kf-sheet:visible")).to_have_count(sides)
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sides
