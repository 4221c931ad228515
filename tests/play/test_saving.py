import json

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, play_on
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.saving.record import HistoryLost, read_game
from kf_widgets.matches import saved
from tests.play.tables import play_until, said, step, table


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


def told_of_two_games(page):
    step(page.board)
    return "now two games" in said(page.board)


@pytest.mark.parametrize("pair", [(0, 1), (1, 0), (1, 2)])
def test_the_page_that_moves_second_says_once_that_there_are_now_two_games(pair):
    first = table()
    play_until(first.board, 2)
    pages = [first, resumed(), resumed()]
    one, other = (pages[each] for each in pair)
    assert [told_of_two_games(each) for each in (one, other, one)] == [False, True, False]
    play_until(other.board, 4)
    assert "now two games" not in said(other.board)
    assert not told_of_two_games(resumed())


def test_a_game_that_another_page_has_deleted_is_not_called_two():
    first = table()
    play_until(first.board, 2)
    lobby = kf.play()
    lobby.forget(lobby.saved[0])
    assert not told_of_two_games(first)


@pytest.mark.parametrize("content", [b"", b'{"version": 1', b"[]", b'{"version": 1, "decks": 3}', b"\xff\xfe\x00"])
def test_a_damaged_file_costs_only_its_own_game(content, home):
    play_until(table().board, 2)
    (home / f".kf-widgets/games/{'0' * 16}.json").write_bytes(content)
    later = kf.play()
    assert (len(later.saved), "damaged" in later.messages[0]) == (1, True)
    assert not kf.play().messages


def test_a_newer_file_is_left_alone_and_damaged_moves_are_named_on_resuming(home):
    play_until(table().board, 2)
    path = home / kf.play().saved[0].name
    record = json.loads(path.read_bytes())
    path.write_text(json.dumps(record | {"version": 3}))
    assert "newer" in kf.play().messages[0]
    path.write_text(json.dumps(record | {"game": 7}))
    with pytest.raises(kf.KeyForgeError, match="damaged"):
        resumed()


def rewritten(home, change):
    """The file of a match in its fourth turn, after `change` has been made to its game."""
    play_until(table().board, 4)
    path = home / kf.play().saved[0].name
    record = json.loads(path.read_bytes())
    change(record["game"])
    path.write_text(json.dumps(record))
    return path


def test_a_match_that_has_lost_its_history_says_so_until_the_next_decision(home):
    rewritten(home, lambda game: game["decisions"].pop(3))
    with pytest.warns(HistoryLost) as lost:
        read_game(Field(kf.play().saved[0].game, f"{kf.play().saved[0].id}.json"))
    board = resumed().board
    while board.delay is not None:
        board.tick()
    assert str(lost[0].message) in said(board)
    step(board)
    assert str(lost[0].message) not in said(board)
    assert list(home.rglob("*damaged*")) == []


def test_a_match_with_an_unknown_card_is_left_as_it_is_and_the_card_is_named(home):
    path = rewritten(home, lambda game: game["position"]["players"][0]["deck"].append("card-of-a-later-set"))
    content = path.read_bytes()
    with pytest.raises(kf.KeyForgeError, match=r"(?s)doesn't know.*card-of-a-later-set") as refusal:
        resumed()
    assert "damaged" not in str(refusal.value).replace(str(path), "")
    assert (path.read_bytes(), len(kf.play().saved)) == (content, 1)


def test_deleting_spares_a_game_in_which_another_page_has_played_on():
    playing = table()
    play_until(playing.board, 2)
    lobby = kf.play()
    play_until(playing.board, 3)
    lobby.forget(lobby.saved[0])
    assert [each.turn for each in lobby.saved] == [3]
    lobby.forget(lobby.saved[0])
    assert lobby.saved == []


def test_a_folder_that_takes_no_file_is_told_and_the_game_goes_on(home):
    (home / ".kf-widgets").write_text("in the way")
    board = table().board
    play_until(board, 3)
    assert "can't be saved" in said(board)


def test_a_damaged_file_is_set_aside_only_where_that_can_be_told(home):
    playing = table()
    play_until(playing.board, 2)
    (home / f".kf-widgets/games/{'0' * 16}.json").write_bytes(b"{")
    playing.game.move_to(play_on(playing.game.moment, [BeginnerBot()] * 2))
    assert "damaged" in kf.play().messages[0]


def test_only_the_latest_finished_games_are_kept_and_every_unfinished_one(monkeypatch):
    monkeypatch.setattr(saved, "MOST_FINISHED", 2)
    play_until(table().board, 2)
    end = play_on(table().game.moment, [BeginnerBot()] * 2)
    for _ in range(3):
        table().game.move_to(end)
    assert [each.over for each in kf.play().saved] == [True, True, False]
