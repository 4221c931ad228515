import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, RandomBot, play_on
from tests.play.tables import DECKS, board_at, play_until, said, step, table
from tests.widgets.page import Page


def test_the_text_form_depends_on_neither_chance_nor_saved_games():
    before = repr(kf.play())
    play_until(table().board, 2)
    later = kf.play()
    assert later.saved
    later.start()
    assert repr(later) == before


@pytest.mark.parametrize(
    ("arguments", "cause"), [({"opponent": "boss"}, "searcher"), ({"chains": (99, 0)}, "chains"), ({"deck": 5}, "5")]
)
def test_a_bad_argument_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(kf.KeyForgeError, match=cause):
        kf.play(**arguments)


def test_the_choices_on_the_page_make_the_game():
    chosen = kf.play(DECKS[0])
    for name, value in (("opponent", "person"), ("chains", [0, 9])):
        chosen.children[-1]._on_message(None, {"do": "set", "name": name, "value": value}, None)
    chosen.pickers[1].deck = DECKS[0]
    chosen.start()
    sides = chosen.game.table().sides
    assert [(side.name, side.houses) for side in sides] == [(f"Player {n}", DECKS[0].houses) for n in (1, 2)]
    assert (sides[0].chains, sides[1].chains > 0) == (0, True)


def test_against_a_bot_undo_goes_back_over_draws_and_the_bots_turns_to_the_mulligan():
    board = table().board
    play_until(board, 5)
    while board.game.can_undo:
        board.undo()
        assert board.game.active_player == 0
    assert board.game.step == "setup"


def test_between_people_undo_takes_back_a_plain_move_but_no_draw():
    game = kf.scenario(you=["Troll"], hand=["Library of Babble"], house="brobnar")
    board = board_at(game.moment, "person", coach=False)
    board.move("reap", "Troll")
    board.undo()
    assert board.game.moment is game.moment

    board = board_at(kf.scenario(you=["Library of Babble"], deck=["Troll"], house="logos").moment, "person")
    board.move("action", "Library of Babble")
    assert not Page(board).parts["status"]["can_undo"]
    with pytest.raises(kf.KeyForgeError, match="hidden card"):
        board.game.undo()


def test_the_coach_nudges_once_about_unused_cards_and_not_when_it_is_off():
    start = kf.scenario(you=["Troll"], house="brobnar").moment
    board, uncoached = board_at(start), board_at(start, coach=False)
    for each in (board, uncoached):
        each.move("end")
    assert (board.game.moment, uncoached.game.active_player) == (start, 1)
    assert "still have cards" in said(board)
    board.press("end_anyway")
    assert board.game.active_player == 1


@pytest.mark.parametrize(("aember", "stoppable"), [(6, True), (9, False)])
def test_the_coach_speaks_of_a_key_only_if_it_can_be_stopped(aember, stoppable):
    board = board_at(kf.scenario(hand=["Urchin"], house="shadows", opponent_aember=aember).moment)
    board.move("end")
    assert ("stop it" in said(board)) == stoppable


def test_a_new_keyword_leads_to_its_lesson_and_is_told_once():
    played = table()
    while not (played.board.guide["answers"] and played.board.delay is None):
        step(played.board)
    novelty = played.match.coach.novelties.current
    played.board.press("lesson")
    assert novelty.rule in played.opened.example.session.lesson.rules
    played.board.press("got_it")
    assert novelty.explanation not in said(played.board)
    assert novelty.rule in played.match.coach.novelties.explained


def test_a_finished_game_has_a_race_a_replay_and_better_turns_that_open_in_the_lab():
    played = table()
    end = play_on(played.game.moment, [RandomBot(), BeginnerBot()])
    played.game.move_to(end)
    while played.board.delay is not None:
        played.board.tick()
    after = Page(played.children[1]).parts["after"]
    assert after["race"][-1]["keys"][end.state.winner] == after["most_keys"] == 3
    turn = after["reviews"][0]["findings"][0]["turn"]
    played.open_in_lab(turn)
    assert (played.opened.game.moment.state.turn, played.game.moment) == (turn, end)
    for button in ("start", "next_turn", "next_turn", "previous_turn"):
        played.board.press(f"replay:{button}")
    assert played.board.frame.table.turn == 2
