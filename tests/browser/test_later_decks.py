"""A deck of a later set, from its file through a lesson on its path to the end of a game."""

import re

from playwright.sync_api import expect

import kf_widgets as kf
from tests.browser.clicking import click, move

# The page deals each game anew, which would make this one differ from run to run.
MY_DECKS = """import functools
import kf_widgets as kf
from kf_widgets.widgets.decks import deck_page
deck_page.PlayTable = functools.partial(deck_page.PlayTable, seed=1)
kf.my_decks()"""
# What is pressed, if it is there, before anything further down. The coach plays until the deck has shown what is new.
CLEARING = ["[data-guide=skip]", "[data-guide=end_anyway]", "[data-guide=play_on]", "[data-guide=do_it]"]
COACHED = [*CLEARING, "[data-guide=hint]"]
PASSING = [*CLEARING, "[data-move=house]:not([aria-disabled=true])", "[data-move=end]", "[data-guide=hint]"]
# In one go, since the bot moves between a look and a press.
PRESS_THE_FIRST = """(board, habits) => {
    habits.map((each) => board.querySelector(`${each}:not(:disabled)`)).find(Boolean)?.click();
    return board.dataset.revision;
}"""
MOST_PRESSES = 300


def as_a_file(deck):
    lines = [f"Deck name: {deck.name}", f"Set: {deck.set}"]
    lines += [f"Token: {kf.card(deck.token).title}"] if deck.token else []
    for house in deck.houses:
        cards = (card for card in deck.cards if card.house == house)
        lines += [house, *(" +".join([card.title, *card.enhancements]) for card in cards)]
    return {"name": "deck.txt", "mimeType": "text/plain", "buffer": "\n".join(lines).encode()}


def press_until(board, habits, goal):
    for _ in range(MOST_PRESSES):
        if board.locator(goal).count():
            return
        expect(board).not_to_have_attribute("data-revision", board.evaluate(PRESS_THE_FIRST, habits))
    raise AssertionError(f"{goal} never came")


def take_a_lesson(page, lesson_id, with_a_reload):
    step, board = page.locator(f"[data-part=path] [data-lesson='{lesson_id}']"), page.locator("[data-kf=board]")
    expect(step).to_have_attribute("data-done", "false")
    if not step.is_visible():
        page.locator("[data-part=path] summary").click()
    step.click()
    if with_a_reload:
        page.wait_for_url(re.compile("open=path"))
        page.reload()
        board.wait_for()
    for played in kf.EXERCISES[lesson_id].solution:
        move(board, kf.card(played.arguments[0]).id, played.method)
        while board.locator("[data-place]").count():
            click(board, board.locator("[data-place]").first)
    expect(board).to_have_attribute("data-done", "true")
    page.locator("[data-action=back]").click()
    expect(step).to_have_attribute("data-done", "true")


def test_decks_with_enhancements_and_with_a_token_are_uploaded_learnt_and_played_to_the_end(course, page):
    course.open_live(page, course.write_notebook("later-decks.ipynb", [MY_DECKS]))
    enhanced, with_a_token = kf.random_deck(1, set="mm"), kf.random_deck(1, set="woe")
    assert any(card.enhancements for card in enhanced.cards)
    for deck, lesson_id, what_is_new in (
        (enhanced, "icons/a-captor-first", "[data-rule='icon.kinds'], [data-rule='icon.damage']"),
        (
            with_a_token,
            "tokens/head-count",
            f"[data-player='0'] [data-zone=battleline] [data-card={with_a_token.token}]",
        ),
    ):
        page.locator("input[type=file]").set_input_files(as_a_file(deck))
        expect(page.locator(".kf-deck > header .kf-heading")).to_have_text(deck.name)
        take_a_lesson(page, lesson_id, with_a_reload=deck is enhanced)

        page.locator("[data-do=play]").click()
        page.locator("[data-kf=sheet] [data-do=start]").click()
        board = page.locator("[data-kf=board]")
        board.locator("[data-guide]").first.wait_for()
        press_until(board, COACHED, what_is_new)
        press_until(board, PASSING, "[data-guide='replay:start']")
        expect(page.locator("[data-part=race]")).to_be_visible()
        page.locator("[data-action=back]").click()
