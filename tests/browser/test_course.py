"""The course's own widgets, by clicking: lessons of each kind, progress, the map, the review and the glossary."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import card, click, move, press
from tests.browser.jupyter import LAB_NOTEBOOK

ONE_OF_EACH_KIND = (
    "fight/pick-a-target",
    "main/first-turn",
    "fight/explore",
    "skirmish/with-and-without",
    "archives/put-away",
)


@pytest.mark.with_motion
def test_a_lesson_of_each_kind_is_solved_by_clicking_and_is_still_done_after_a_reload(course, page):
    cells = ["import kf_widgets as kf", *(f"kf.exercise({each!r})" for each in ONE_OF_EACH_KIND), "kf.course_map()"]
    course.open_live(page, course.write_notebook("tutorials/en/each-kind.ipynb", cells))
    boards = page.locator("[data-kf=board]")
    exercise, prediction, exploration, comparison, walkthrough = map(boards.nth, range(5))

    move(exercise, "foozle", "fight")
    click(exercise, card(exercise, "brain-eater"))
    expect(exercise.locator("[data-tone=mistake]")).to_have_count(1)
    press(exercise, "Try again")
    move(exercise, "foozle", "fight")
    click(exercise, card(exercise, "mighty-tiger"))
    exercise.locator("[data-guide=onward]").click()
    expect(prediction).to_be_in_viewport(ratio=0.99)

    press(prediction, "No")
    expect(prediction).to_have_attribute("data-ending", "won")

    while exploration.get_attribute("data-done") == "false":
        click(exploration, exploration.locator("[data-control=defender_power] [data-adjust=plus]"))

    press(comparison, "Make the move on both")
    expect(comparison).to_be_in_viewport(ratio=0.99)
    expect(comparison.get_by_label("With skirmish", exact=True)).to_contain_text("has skirmish")
    expect(comparison.get_by_label("Without skirmish", exact=True)).to_contain_text("Both strike at once")

    while walkthrough.get_attribute("data-done") == "false":
        click(walkthrough, walkthrough.locator("[data-guide=next], [data-guide=do_it]"))

    page.reload()
    expect(page.locator("[data-kf=board][data-done=true]")).to_have_count(5)
    expect(page.locator("[data-chapter='07-fighting'] [role=img] .is-done")).to_have_count(2)
    page.get_by_role("link", name=re.compile("to go over")).click()
    expect(boards).to_contain_text("Review 1 of")


def test_the_map_opens_the_glossary_in_jupyterlab_whose_search_finds_a_polish_word(course, page):
    course.open_lab(page, course.write_notebook("my map.ipynb", ["import kf_widgets as kf\nkf.course_map()"]))
    page.get_by_role("link", name="Glossary and turn summary").click()
    glossary = page.locator(LAB_NOTEBOOK)
    glossary.get_by_role("searchbox").fill("nieuchwytnosc")
    glossary.locator(".kf-rule-list [data-entry]").first.click()
    expect(glossary.locator("[data-kf=rule] [role=heading]")).to_have_text("Elusive")
    expect(card(glossary, "bordan-the-redeemed")).to_be_visible()


def test_the_turn_summary_prints_alone_on_one_page(course, page):
    # Polish on US Letter is the tightest fit.
    course.open_live(page, "tutorials/pl/glossary.ipynb")
    page.evaluate("() => { window.print = () => {} }")
    page.get_by_role("button", name="Drukuj").click()
    page.emulate_media(media="print")
    expect(page.locator(".kf:visible")).to_have_count(1)
    expect(page.locator(".kf:visible")).to_contain_text("Tura w KeyForge")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1
