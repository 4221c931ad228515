"""The coach's notes on new words match their events, last, and stop nothing."""

import kf_widgets as kf
from tests.play.tables import board_at, said


def test_each_note_shows_with_its_own_event():
    board = board_at(kf.scenario(hand=["Shooler", "Charette"], house="dis", opponent_aember=5).moment)
    board.game.play("Shooler")
    assert "New: **Steal** (Shooler)" in said(board)
    board.game.play("Charette", flank="left")
    assert "New: **Capture** (Charette)" in said(board)
    assert "Steal" not in said(board)


def test_a_note_stays_for_the_turn_and_says_that_it_is_of_an_earlier_move():
    board = board_at(kf.scenario(you=["Gub"], hand=["Charette"], house="dis", opponent_aember=3).moment)
    board.game.play("Charette", flank="left")
    board.game.reap("Gub")
    assert "from an earlier move: **Capture** (Charette)" in said(board)
    board.move("end")
    board.press("skip")
    assert "Capture" not in said(board)


def test_the_bot_is_not_stopped_and_its_notes_wait_for_the_players_turn():
    table = {"opponent_hand": ["Shooler", "Charette"], "opponent_houses": ["dis"], "opponent_deck": []}
    board, shown = board_at(kf.scenario(aember=9, **table).moment), []
    board.move("end")
    while board.game.active_player == 1:
        kinds = {event.kind for event in board.game.moment.events}
        assert ("**Steal**" in said(board), "**Capture**" in said(board)) == ("stole" in kinds, "captured" in kinds)
        assert board.delay
        board.tick()
    while board.guide["answers"]:
        shown.append(board.match.coach.novelties.current.rule)
        assert "from an earlier move" in said(board)
        board.press("got_it")
    assert sorted(shown) == ["aember.steal", "capture.take"]


def test_a_note_comes_with_a_partial_capture_too_and_goes_when_that_is_undone():
    board = board_at(kf.scenario(hand=["Charette"], house="dis", opponent_aember=1).moment)
    board.game.play("Charette")
    assert "Capture" in said(board)
    board.undo()
    assert "Capture" not in said(board)
