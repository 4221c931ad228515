"""Two people at one screen are Player 1 and Player 2 wherever their game is told."""

import re

import pytest

import kf_widgets as kf
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, Numbered, render, section
from tests.play.tables import board_at, play_until, table
from tests.widgets.page import Page

SIDES = re.compile(
    r"\b(you|your|yours|opponent|ty|ci|ciebie|tobie|twoj\w*|twój|twoi\w*|przeciwnik\w*)\b", re.IGNORECASE
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_about_a_player_can_give_their_number(language):
    texts = {key: text for name in ("log", "changes", "table", "why") for key, text in section(name, FALLBACK).items()}
    for key in (key for key, text in texts.items() if "{you:" in text):
        names = re.findall(r"\{(\w+)", section(key.partition(".")[0], language)[key])
        values = {name: 2 if name in ("n", "number") else "X" for name in names}
        text = render(key, language, values | {"you": Numbered(0)})
        assert (SIDES.findall(text), bool(re.search(r"(Player|Gracz\w*) [12]", text))) == ([], True), text


def test_the_log_names_the_players_on_the_cover_and_after_a_change_of_language():
    board = table("person").board
    page = Page(board)
    play_until(board, 4)
    assert board.match.covered
    assert {"Player 1's turn begins.", "Player 2's turn begins."} <= set(page.log)
    assert not SIDES.findall(" ".join(page.log))
    board.press("ready")
    kf.set_language("pl")
    assert "Zaczyna się tura Gracza 2." in page.log
    assert not SIDES.findall(" ".join(page.log))


def test_a_lab_keeps_the_numbers_through_a_code_and_a_change_of_language():
    start = kf.scenario(hand=["Urchin"], house="shadows", opponent_aember=2)
    lab = kf.Lab(kf.load(board_at(start.moment, "person").game.code(history=True)))
    assert "Player 2's Æmber: 2 → 1" in repr(lab.outcomes("play", "Urchin"))
    lab.move("play", "Urchin")
    assert "Player 1 steals 1 Æmber." in Page(lab).log
    assert not SIDES.findall(repr(lab.game) + lab.why("opponent", "key cost").title)
    kf.set_language("pl")
    assert [side.name for side in lab.game.table().sides] == ["Gracz 1", "Gracz 2"]
