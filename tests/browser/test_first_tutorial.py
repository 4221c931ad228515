"""The main job, as a new player does it: start the command, take a turn, and play Sir Marrows's fight."""

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import board_titled, card, click, move, press


def play_the_fight(board, answer, step_through, forward, story):
    press(board, answer)
    press(board, "3")
    move(board, "sir-marrows", "fight")
    expect(card(board, "sir-marrows").locator("[data-token=exhausted]")).to_have_count(1)
    click(board, card(board, "redlock"))
    expect(card(board, "sir-marrows").locator("[data-token=damage]")).to_have_text("1")
    expect(card(board, "redlock")).to_have_count(0)
    expect(board.locator("[data-tone=success]")).to_have_count(1)
    expect(board.locator("[data-tone=mistake]")).to_have_count(1)
    press(board, step_through)
    for line in story[:-1]:
        expect(board.locator("[data-tone=task]")).to_contain_text(line)
        expect(card(board, "redlock")).to_have_count(1)
        press(board, forward)
    expect(board.locator("[data-tone=task]")).to_contain_text(story[-1])
    expect(card(board, "redlock")).to_have_count(0)


IN_ENGLISH = [
    "Sir Marrows exhausts",
    "picks its target: Redlock",
    "Sir Marrows deals 4 damage, and Redlock deals 3",
    "Redlock takes 4 damage",
    "armor stops 2 damage",
    "Sir Marrows takes 1 damage",
    "Redlock is destroyed",
    "Redlock goes to its owner's discard pile",
]
IN_POLISH = [
    "„Sir Filar” zostaje wyczerpane i walczy",
    "atakuje stworzenie „Czerwony Macher”",
    "Sir Filar zadaje 4 obrażenia, a Czerwony Macher zadaje 3",
    "Czerwony Macher otrzymuje 4 obrażenia",
    "powstrzymuje 2 obrażenia",
    "Sir Filar otrzymuje 1 obrażenie",
    "„Czerwony Macher” zostaje zniszczone",
    "trafia na stos odrzuconych właściciela",
]


@pytest.mark.with_motion
@pytest.mark.with_offline_copy
def test_the_printed_address_opens_a_live_page_with_a_whole_turn_and_the_fight(host, page):
    page.goto(host.address)
    page.get_by_role("button", name="One whole turn").click()
    turn = board_titled(page, "One whole turn")
    for label in ("Next", "Forge a key", "Next", "Brobnar"):
        press(turn, label)
    move(turn, "foozle", "play")
    click(turn, turn.locator("[data-place]").first)
    expect(card(turn, "foozle").locator("[data-token=exhausted]")).to_have_count(1)
    move(turn, "groke", "reap")
    expect(turn).to_contain_text("You gain 1 Æmber")
    press(turn, "End turn")
    expect(turn.locator("[data-tone=task]")).to_contain_text("Step 4")
    press(turn, "Next")
    expect(turn).to_contain_text("You draw 2 cards")
    expect(page.get_by_text("import kf_widgets")).to_have_count(0)

    page.get_by_role("button", name="Next lesson").click()
    fight = board_titled(page, "Sir Marrows's fight")
    play_the_fight(fight, "Only Sir Marrows", "Step through it", "Next", IN_ENGLISH)


def test_the_polish_fight_in_jupyterlab(course, page):
    course.open_lab(page, "tutorials/pl/01-start.ipynb")
    fight = board_titled(page, "Walka Sir Filara")
    play_the_fight(fight, "Tylko Sir Filar", "Krok po kroku", "Dalej", IN_POLISH)
