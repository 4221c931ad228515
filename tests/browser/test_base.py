"""What the pages share: the search box, the notice of a failure, and the tokens on a card."""

from playwright.sync_api import expect

SEARCHES = {
    "rule": ("kf.glossary()", "elusive", "[data-entry]"),
    "rulings": ("kf.RULINGS", "hazardous", "[data-ruling]"),
    "browser": ("kf.browse_cards()", "bad penny", "[data-card]"),
    "board": ("kf.Lab()", "bad penny", "[data-found]"),
}
ONLY_IN_ENGLISH = """class OnlyInEnglish(Board):
    def describe(self):
        return super().describe() | ({} if settings.language == "en" else 1 / 0)

OnlyInEnglish(kf.scenario())"""
UNKNOWN_PAGE = """class Unknown(Board):
    module = "unknown.js"

Unknown(kf.scenario())"""


def test_every_search_box_takes_typing_key_by_key(course, page):
    cells = ["import kf_widgets as kf", *(cell for cell, _, _ in SEARCHES.values())]
    course.open_live(page, course.write_notebook("searches.ipynb", cells))
    for name, (_, text, result) in SEARCHES.items():
        widget = page.locator(f"[data-kf={name}]").filter(has=page.get_by_role("searchbox"))
        box = widget.get_by_role("searchbox")
        box.press_sequentially(text)
        expect(widget.locator(result, has_text=text).first).to_be_visible()
        box.press("Home")
        box.press_sequentially("qqq")
        expect(widget.locator(result)).to_have_count(0)
        expect(box).to_have_value(f"qqq{text}")
        expect(box).to_be_focused()


def test_a_widget_that_cannot_be_drawn_says_so(course, page):
    imports = "import kf_widgets as kf; from kf_widgets.widgets import Board"
    cells = [imports, "from kf_widgets.text.language import settings", UNKNOWN_PAGE, ONLY_IN_ENGLISH]
    course.open_live(page, course.write_notebook("failures.ipynb", cells))
    notices = page.locator(".kf-failure")
    expect(notices).to_contain_text(["This could not be drawn"])
    expect(notices).to_contain_text(["no page called unknown.js"])
    page.locator("[data-action=language]").click()
    expect(notices).to_contain_text(["no page called unknown.js", "ZeroDivisionError"])


def test_a_counter_that_no_script_names_is_drawn_and_edited(course, page):
    cell = 'lab = kf.Lab(kf.scenario(you=["Troll"])); lab.change("Troll", growth=2); lab.select("Troll"); lab'
    course.open_live(page, course.write_notebook("growth.ipynb", ["import kf_widgets as kf", cell]))
    page.locator("[data-control=growth] [data-adjust=plus]").click()
    counter = page.locator("[data-card=troll] [data-token=growth]")
    expect(counter).to_have_text("3")
    expect(counter).to_have_attribute("title", "Growth counters")
    expect(counter).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
