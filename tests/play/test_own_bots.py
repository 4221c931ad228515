import json
from pathlib import Path

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, RandomBot, play_on
from kf_widgets.matches.saved import SavedMatches
from tests.play.tables import play_until, said, step, table


class Tester(RandomBot):
    __test__ = False
    broken, turns = False, 0

    def act(self, game):
        if self.broken:
            raise ValueError("out of order")
        self.turns += game.step == "house"
        return super().act(game)


def stored():
    saves = SavedMatches()
    return json.loads(Path(saves.where(saves.listed()[0][0])).read_text())


def test_it_plays_under_its_name_and_undo_and_the_review_work():
    bot = Tester()
    played = table(bot, coach=False)
    play_until(played.board, 4)
    assert (played.game.table().sides[1].name, bot.turns > 0) == ("Tester", True)
    assert "Tester" in repr(played)
    played.game.undo()
    assert played.game.active_player == 0
    played.game.move_to(play_on(played.game.moment, ["random", bot]))
    assert played.match.looking_back


def test_its_error_is_shown_and_the_game_can_go_on():
    bot = Tester()
    played = table(bot, coach=False)
    board, bot.broken = played.board, True
    while not played.match.is_bots(board.game.moment):
        step(board)
    before = board.game.moment
    board.press("skip")
    board.press("retry")
    assert "“Tester” failed" in said(board) and "ValueError: out of order" in said(board)
    assert (board.game.moment, board.delay) == (before, None)
    board.press("stand_in")
    assert board.game.moment.parent is before
    bot.broken = False
    play_until(board, 3)


def test_a_saved_match_goes_on_with_its_bot_or_says_that_it_is_absent():
    play_until(table(Tester, coach=False).board, 2)
    assert (stored()["version"], stored()["own_bot"]) == (2, "Tester")
    without = kf.play()
    without.resume(without.saved[0])
    assert "isn't here" in said(without.board) and without.board.delay is None
    without.board.press("replace")
    play_until(without.board, 4)
    assert without.match.names[1] == "Beginner bot"
    bot = Tester()
    again = kf.play(opponent=bot)
    again.resume(again.saved[0])
    play_until(again.board, 6)
    assert bot.turns


def test_a_match_with_a_built_in_bot_is_stored_as_version_1():
    play_until(table(BeginnerBot(), coach=False).board, 2)
    assert (stored()["version"], stored()["opponent"], "own_bot" in stored()) == (1, "beginner", False)


def test_the_choices_offer_it_beside_the_others():
    lobby = kf.play(opponent=Tester())
    for opponent, name in (("random", "Random bot"), ("own", "Tester")):
        lobby.opponent = opponent
        lobby.start()
        assert lobby.match.names[1] == name


@pytest.mark.parametrize("opponent", ["own", None, 3, ["beginner"]])
def test_what_is_no_opponent_is_refused(opponent):
    with pytest.raises(kf.KeyForgeError):
        kf.play(opponent=opponent)
