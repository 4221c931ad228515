"""A guided game stops at a new rule's very event, and waits."""

import json

import pytest

import kf_widgets as kf
from kf_widgets.lessons.progress import progress
from tests.lessons.guided_games import FIRST, SECOND
from tests.play.tables import said
from tests.widgets.page import Page


def guided(home, lesson=SECOND, **scenario):
    """A board that goes on from a position, with nothing explained."""
    position = kf.scenario(**scenario).position()
    saved = {"version": 1, "games_played": 0, "explained": [], "position": position}
    path = home / ".kf-widgets" / lesson.folder / f"{'0' * 16}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(saved), "utf-8")
    return kf.exercise(lesson.id)


@pytest.fixture
def at_capture(home):
    """The opponent has played Charette, and has more to do."""
    table = {"opponent": ["Gub"], "opponent_hand": ["Charette"], "opponent_houses": ["dis"], "opponent_deck": []}
    board = guided(home, aember=4, **table)
    board.move("end")
    board.press("skip")
    return board


def test_skip_ends_at_the_event_with_its_card_shown_and_nothing_moves_until_the_button(at_capture):
    board, moment = at_capture, at_capture.game.moment
    assert said(board).startswith("Charette captures 3 Æmber from you. **Capture**")
    assert [card["id"] for card in Page(board).parts["on_show"]] == ["charette"]
    assert (board.delay, [each["label"] for each in board.guide["buttons"]]) == (None, ["Got it"])
    board.tick()
    assert board.game.moment is moment
    board.press("step")
    assert (board.game.moment, board.game.active_player, board.frame) == (moment, 1, None)
    assert board.delay


def test_a_reload_comes_back_to_a_stop_until_it_has_been_read(at_capture):
    reloaded = kf.exercise(SECOND.id)
    assert (said(reloaded), reloaded.delay) == (said(at_capture), None)
    reloaded.press("step")
    assert kf.exercise(SECOND.id).match.stop is None


def test_the_table_and_the_log_stand_at_the_event_and_not_at_the_end_of_its_move(home):
    board = guided(home, aember=6, opponent_aember=6)
    board.move("end")
    assert (board.match.stop.rule, board.game.players[1].keys) == ("turn.check", 1)
    assert (board.frame.log[-1].kind, board.frame.table.sides[1].keys) == ("check", 0)
    assert board.spotlight == ["aember/0"]


def test_the_learners_own_card_is_explained_before_it_is_played_and_the_table_waits(home):
    board = guided(home, hand=["Fanghouse"], house="untamed")
    for keyword in ("assault", "hazardous"):
        assert said(board).startswith("You can now play Fanghouse.")
        assert kf.rule(keyword).text in said(board)
        with pytest.raises(kf.KeyForgeError):
            board.move("play", "Fanghouse")
        board.press("step")
    assert board.move("play", "Fanghouse")
    assert board.match.stop is None


@pytest.mark.parametrize(("finished", "stops"), [("elusive/with-and-without", False), ("puzzles/knock-twice", True)])
def test_what_a_finished_lesson_taught_is_no_stop_but_a_puzzle_teaches_nothing(home, finished, stops):
    assert "keyword.elusive" in kf.EXERCISES[finished].rules
    progress().finish(finished)
    assert bool(guided(home, hand=["Culf the Quiet"]).match.stop) == stops


def test_the_second_game_does_not_repeat_the_first_though_both_were_opened_together():
    first, second = kf.exercise(FIRST.id), kf.exercise(SECOND.id)
    first.press("deal")
    assert first.match.stop.rule == "setup.mulligan"
    first.press("step")
    second.press("deal")
    assert second.match.stop is None


def test_a_stop_shows_no_card_that_the_opponent_archives(home):
    table = {"opponent_hand": ["Labwork", "Troll"], "opponent_houses": ["logos"], "opponent_deck": []}
    board = guided(home, **table)
    board.move("end")
    while not (board.match.stop and board.match.stop.rule == "archive.zone"):
        board.press("step")
    assert [card.id for card in board.match.on_show] == ["labwork"]
    assert "troll" not in json.dumps(Page(board).parts).lower()
