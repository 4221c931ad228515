import json

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, play_on
from kf_widgets.matches import saved
from tests.play.tables import play_until, said, table


def resumed():
    later = kf.play()
    later.resume(later.saved[0])
    return later


def test_a_game_is_resumed_with_its_history_and_keeps_one_file():
    first = table()
    play_until(first.board, 4)
    later = resumed()
    assert (later.game.position(), repr(later.game.log)) == (first.game.position(), repr(first.game.log))
    play_until(later.board, 5)
    assert [each.turn for each in kf.play().saved] == [5]


def test_a_game_between_people_is_resumed_covered():
    play_until(table("person").board, 2)
    assert resumed().match.covered


def test_pages_that_play_on_from_one_game_each_keep_their_own():
    first = table()
    play_until(first.board, 2)
    second, third = resumed(), resumed()
    for each, turn in ((first, 3), (second, 4), (third, 5)):
        play_until(each.board, turn)
    assert sorted(each.turn for each in kf.play().saved) == [3, 4, 5]


@pytest.mark.parametrize("content", [b"", b'{"version": 1', b"[]", b'{"version": 1, "decks": 3}', b"\xff\xfe\x00"])
def test_a_damaged_file_costs_only_its_own_game(content):
    play_until(table().board, 2)
    (saved.folder() / f"{'0' * 16}.json").write_bytes(content)
    later = kf.play()
    assert (len(later.saved), "damaged" in later.messages[0]) == (1, True)
    assert not kf.play().messages


def test_a_newer_file_is_left_alone_and_damaged_moves_are_named_on_resuming():
    play_until(table().board, 2)
    path = kf.play().saved[0].path
    record = json.loads(path.read_bytes())
    path.write_text(json.dumps(record | {"version": 2}))
    assert "newer" in kf.play().messages[0]
    path.write_text(json.dumps(record | {"game": 7}))
    with pytest.raises(kf.KeyForgeError, match="damaged"):
        resumed()


def test_a_folder_that_takes_no_file_is_told_and_the_game_goes_on(home):
    (home / ".kf-widgets").write_text("in the way")
    board = table().board
    play_until(board, 3)
    assert "can't be saved" in said(board)


def test_only_the_latest_finished_games_are_kept_and_every_unfinished_one(monkeypatch):
    monkeypatch.setattr(saved, "MOST_FINISHED", 2)
    play_until(table().board, 2)
    end = play_on(table().game.moment, [BeginnerBot()] * 2)
    for _ in range(3):
        table().game.move_to(end)
    assert [each.over for each in kf.play().saved] == [True, True, False]
