"""Two people at one screen are Player 1 and Player 2 wherever their game is told."""

import json
import re

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, RandomBot, play_on
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, Numbered, render, section
from tests.play.tables import board_at, play_until, said, table
from tests.widgets.page import Page

SIDES = re.compile(
    r"\b(you|your|yours|opponent|ty|ci|ciebie|tobie|twoj\w*|twój|twoi\w*|przeciwnik\w*)\b", re.IGNORECASE
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_about_a_player_can_give_their_number(language):
    texts = {
        key: text
        for name in ("log", "changes", "table", "why", "outcomes")
        for key, text in section(name, FALLBACK).items()
    }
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
    assert [Page(lab).parts["lab/words"][seat] for seat in ("you", "opponent")] == ["Player 1", "Player 2"]
    kf.set_language("pl")
    assert [side.name for side in lab.game.table().sides] == ["Gracz 1", "Gracz 2"]


def test_outcomes_tell_two_copies_apart_by_their_players():
    game = board_at(kf.scenario(you=["Troll"], hand=["Punch"], opponent=["Troll"]).moment, "person").game
    told = repr(game.outcomes("play", "Punch"))
    assert [told.count(f"Troll (Player {n}, place 1)") for n in (1, 2)] == [2, 2]


def test_the_lobby_and_a_saved_game_speak_of_players_once_two_people_are_chosen():
    play_until(table("person").board, 2)
    lobby = kf.play()
    panel = Page(lobby.children[-1])
    lobby.children[-1]._on_message(None, {"do": "set", "name": "opponent", "value": "person"}, None)
    assert [Page(each).parts["words"]["title"] for each in lobby.pickers] == ["Player 1's deck", "Player 2's deck"]
    shown = panel.parts["lobby"]
    assert not SIDES.findall(json.dumps([[*panel.parts["words"].values()], shown["chains"], shown["saved"]]))


def test_the_review_the_replay_and_their_lab_speak_of_players():
    played = table("person")
    played.game.move_to(play_on(played.game.moment, [RandomBot(), BeginnerBot()]))
    assert not SIDES.findall(said(played.board))
    while played.board.delay is not None:
        played.board.tick()
    reviews = Page(played.children[-1]).parts["after"]["reviews"]
    gains = " ".join(each["gain"] for review in reviews for each in review["findings"])
    assert "for Player 1" in gains
    assert not SIDES.findall(" ".join([gains, *(review["summary"] for review in reviews)]))
    for step in ("start", "next_turn", "forward"):
        played.board.press(f"replay:{step}")
    assert re.match(r"Player \d chooses", said(played.board))
    played.open_in_lab(reviews[0]["findings"][0]["turn"])
    assert "Player 2's turn begins." in Page(played.opened).log


def test_a_hand_can_be_covered_again():
    board = board_at(kf.scenario(hand=["Troll"]).moment, "person")
    page = Page(board)
    assert "Troll" in json.dumps(page.parts)
    board.press("cover")
    assert (page.parts["cover"]["title"], "Troll" in json.dumps(page.parts)) == ("Player 1 is next", False)
    page.click("press", id="ready")
    assert "Troll" in json.dumps(page.parts)


def test_the_covered_log_begins_a_turn_where_the_open_one_does():
    board = board_at(kf.scenario(you=["Troll"], house="brobnar").moment, "person", coach=False)
    board.move("end")
    _, lines = board.match.stand_in()
    assert [(line.kind, line.turn) for line in lines] == [(line.kind, line.turn) for line in board.game.log]
    assert len({line.turn for line in lines}) == 2
