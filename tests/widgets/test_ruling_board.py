"""A ruling on its board, and the ways to it from a card and a rule."""

from dataclasses import replace

import pytest

import kf_widgets as kf
from kf_widgets.scripts.facts.players import chains
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.widgets.rules.rule_page import RulePage
from kf_widgets.widgets.rules.ruling_board import RulingBoard


def said(board):
    return "\n".join(paragraph["text"] for paragraph in board.guide["paragraphs"])


def tones(board):
    return {paragraph["tone"] for paragraph in board.guide["paragraphs"]}


def step_through(board):
    board.press("show")
    while "next" in (button["id"] for button in board.guide["buttons"]):
        assert "mistake" not in tones(board)
        board.press("next")
    assert "mistake" not in tones(board)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ruling_steps_through_to_its_answer_and_its_variation(language):
    kf.set_language(language)
    board = kf.ruling("chains-stop-at-24")
    for ruling in kf.RULINGS.values():
        board.show(ruling)
        assert ruling.question in said(board)
        assert ruling.words("reason") not in said(board)
        step_through(board)
        assert ruling.words("reason") in said(board)
        assert ruling.source in said(board)
        assert board.game.position() == ruling.case.stops()[-1].game.position()
        board.press("vary")
        assert ruling.words("change") in said(board)
        step_through(board)
        assert ruling.words("result") in said(board)


def test_playing_it_yourself_earns_the_answer_and_undo_takes_it_back():
    board = kf.ruling("poison-stopped-by-armor")
    board.game.fight("Inka the Spider", "Brammo")
    assert "Brammo has 0 damage." in said(board)
    board.undo()
    assert board.ruling.question in said(board)


def test_show_the_answer_starts_afresh_after_other_moves_and_back_goes_back():
    board = kf.ruling("elusive-first-attack-only")
    board.move("reap", "Groke")
    step_through(board)
    assert (board.game.players[0].aember, board.game.find("Culf the Quiet").damage) == (0, 5)
    board.press("back")
    assert board.game.find("Culf the Quiet").damage == 0


def test_the_board_admits_it_when_the_engine_disagrees():
    ruling = kf.RULINGS["chains-stop-at-24"]
    board = RulingBoard(replace(ruling, script=[ruling.script[0], chains("opponent").equals(26)]))
    board.press("show")
    assert "The engine does not bear this out: Your opponent has 26 chains." in said(board)


def test_the_guide_follows_the_language():
    board = kf.ruling("chains-stop-at-24")
    board.press("show")
    kf.set_language("pl")
    assert "Przeciwnik ma 24 łańcuchy." in said(board)


def test_a_rule_on_a_single_card_has_its_ruling_as_the_example():
    page = RulePage(kf.rule("ruling.smite"))
    for rule in kf.RULES:
        if rule.startswith("ruling."):
            page.select(rule)
            assert rule in page.example.ruling.rules
