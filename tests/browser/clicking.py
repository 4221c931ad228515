"""Clicking on a board as a person does, who sees what one click did before making the next."""

from playwright.sync_api import expect


def click(board, target):
    revision = board.get_attribute("data-revision")
    target.click()
    expect(board).not_to_have_attribute("data-revision", revision)


def press(board, label):
    click(board, board.get_by_role("button", name=label, exact=True))


def card(board, card_id):
    return board.locator(f"button[data-card={card_id}]")


def move(board, card_id, kind):
    card(board, card_id).click()
    click(board, board.locator(f"[data-move={kind}]"))


def board_titled(page, title):
    return page.locator("[data-kf=board]").filter(has=page.get_by_text(title, exact=True))
