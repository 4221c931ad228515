"""The guided game, played through its board."""

import json
import os

import pytest
from ipywidgets import Widget

import kf_widgets as kf
from kf_widgets.lessons.examples import example_of
from kf_widgets.lessons.going_on import ways_on
from kf_widgets.lessons.progress import progress
from kf_widgets.matches.stops import TOPICS
from kf_widgets.storage.folder import home
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.language import say

ID, SECOND = "first-game/guided", "first-game/second"
LESSON = kf.EXERCISES[ID]


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KF_WIDGETS_HOME", str(tmp_path))
    yield
    Widget.close_all()


def kept_game_path():
    return home() / ".kf-widgets" / "first-game.json"


def told(board, tone=None):
    return " ".join(each["text"] for each in board.guide["paragraphs"] if tone in (None, each["tone"]))


def buttons(board):
    return [each["id"] for each in board.guide["buttons"]]


def follow_the_guide(board):
    if "hint" in buttons(board):
        board.press("hint")
    board.press(next(each for each in buttons(board) if each in ("deal", "do_it", "step")))


def played_until(stop):
    board = kf.exercise(ID)
    while board.match.stop or not stop(board):
        follow_the_guide(board)
    return board


def at(turn, step="house"):
    return played_until(lambda board: (board.game.moment.state.turn, board.game.step) == (turn, step))


def kept(turn=3, **scenario):
    """A board that goes on from a position."""
    path = kept_game_path()
    path.parent.mkdir(exist_ok=True)
    position = kf.scenario(**scenario).position() | {"turn": turn}
    stored = {"version": 1, "games_played": 0, "explained": [*TOPICS], "position": position}
    path.write_text(json.dumps(stored), "utf-8")
    return kf.exercise(ID)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", [ID, SECOND])
def test_following_the_guide_plays_it_to_the_end_and_counts_as_progress(lesson, language):
    kf.set_language(language)
    board = kf.exercise(lesson)
    text_form = repr(board)
    while board.game.winner is None:
        assert not board.finished
        assert all(each["text"] for each in board.guide["paragraphs"])
        follow_the_guide(board)
    assert board.finished
    assert progress().read().finished == {lesson}
    assert board.game.winner == 0, "choose a seed at which the guide's own advice wins the game"
    assert buttons(board) == ["play_again", "onward"]
    assert repr(board) == text_form


def test_a_lost_game_ends_properly_and_the_next_has_a_new_deal_and_less_help():
    board = kept(opponent_keys=2, opponent_aember=6)
    board.move("end")
    assert "Your opponent wins, 3 keys to 0" in told(board)
    assert board.finished
    board.press("play_again")
    assert board.game.step == "setup"
    assert board.game.position() != kf.Game(LESSON.deck, LESSON.opponent_deck, LESSON.seed, first=0).position()
    board.tick()
    assert buttons(board) == ["hint"]


def test_help_fades():
    board = at(5)
    assert told(board, "task") == say("coach.full.house")
    assert told(board, "hint").startswith("Choose")
    board = at(7)
    assert told(board, "task") == say("coach.reminder.house")
    assert not told(board, "hint")
    board = kept(step="house", turn=13)
    assert told(board, "task") == say("coach.on_your_own")
    board.press("hint")
    assert told(board, "hint").startswith("Choose")


def test_suggestions_can_be_switched_back_on():
    board = at(7)
    board.adjust("suggest", True)
    board.press("do_it")
    assert told(board, "hint")
    assert len(board.spotlight) == 1


def test_the_opponent_moves_once_a_tick_and_only_in_its_turn():
    board = at(1)
    before = board.game.moment
    board.tick()
    assert (board.delay, board.game.moment) == (None, before)
    board = at(2)
    before = board.game.moment
    board.tick()
    assert board.game.moment.parent is before
    assert "Your opponent chooses" in told(board)


def test_the_pace_can_be_changed_paused_stepped_and_skipped():
    board = at(2)
    usual = board.delay
    board.adjust("speed", 3)
    assert 0 < board.delay < usual
    board.press("pause")
    before = board.game.moment
    board.tick()
    assert board.game.moment is before
    board.press("step")
    assert board.game.moment.parent is before
    while board.game.active_player == 1:
        board.press("step" if board.match.stop else "skip")
    assert (board.game.active_player, board.game.step) == (0, "house")


def test_a_pause_that_a_tick_overtook_still_counts_but_a_second_tick_does_not():
    board = at(2)
    before, revision = board.game.moment, board._parts["status"]["revision"]
    for message in ({"do": "tick"}, {"do": "tick"}, {"do": "press", "id": "pause"}):
        board._on_message(board, message | {"revision": revision}, [])
    assert board.game.moment.parent is before
    assert board.delay is None


@pytest.mark.parametrize(("turn", "step"), [(2, "house"), (2, "main"), (3, "house")])
def test_undo_goes_back_past_the_opponents_moves_to_your_own_last_decision(turn, step):
    board = at(turn, step)
    board.undo()
    assert (board.game.moment.state.turn, board.game.step, board.delay) == (1, "main", None)


def test_ending_a_turn_with_cards_unused_gets_one_nudge():
    board = kept(you=["Groke"])
    board.move("end")
    assert board.game.active_player == 0
    assert told(board, "mistake") == say("coach.nudge.unused")
    assert "Reap with **Groke**" in told(board, "hint")
    board.move("end")
    assert board.game.active_player == 1


def test_the_nudge_can_be_waved_away():
    board = kept(you=["Groke"])
    board.move("end")
    board.press("end_anyway")
    assert board.game.active_player == 1


def test_the_page_is_never_sent_the_opponents_hand():
    board = kf.exercise(ID)
    while board.game.moment.state.turn < 7:
        follow_the_guide(board)
        hidden = {card.handle for card in board.game.moment.state.sides[1].hand}
        assert not hidden & {*board.spotlight, *(int(name[5:]) for name in board._parts if name.startswith("face/"))}


@pytest.mark.parametrize("stop", [lambda game: game.choice and game.step == "main", lambda game: game.active_player])
def test_a_reloaded_page_goes_on_with_the_same_game(stop):
    board = played_until(lambda board: board.game.moment.state.turn > 2 and stop(board.game))
    reloaded = kf.exercise(ID)
    assert reloaded.game.position() == board.game.position()
    assert LESSON.words("resumed") in told(reloaded)
    assert reloaded.delay or reloaded.game.choice
    assert repr(reloaded) == repr(board)
    reloaded.press("new_game")
    assert reloaded.game.step == "setup"


def whole(game):
    return game.position(), repr(game.log), len(game.moment.lineage())


def test_a_reloaded_page_has_the_log_and_can_undo():
    board = at(5)
    reloaded = kf.exercise(ID)
    assert whole(reloaded.game) == whole(board.game)
    for each in (board, reloaded):
        each.undo()
    assert whole(reloaded.game) == whole(board.game)
    assert reloaded.game.moment.state.turn == 3


def test_tabs_that_play_on_from_one_game_lose_no_move_and_each_game_can_be_reached():
    tabs = [at(3), kf.exercise(ID), kf.exercise(ID)]
    for tab, house in zip(tabs, LESSON.deck.houses, strict=True):
        tab.move("house", house)
    reloaded, reached = kf.exercise(ID), []
    for _ in tabs:
        reached.append(whole(reloaded.game))
        reloaded.press("other_game")
    assert all(whole(tab.game) in reached for tab in tabs)
    assert len(list(home().glob(".kf-widgets/first-games/*.json"))) == len(tabs)


@pytest.mark.parametrize("reload", [False, True])
def test_starting_over_can_be_taken_back(reload):
    before = whole(at(5).game)
    board = kf.exercise(ID)
    game = board.game
    board.press("new_game")
    assert (game.step, LESSON.words("started_over") in told(board)) == ("setup", True)
    board = kf.exercise(ID) if reload else board
    assert (board.game.step, board.guide["buttons"][-1]["label"]) == ("setup", "Other game (turn 3)")
    board.press("other_game")
    assert (whole(board.game), "your other game" in told(board)) == (before, True)
    later = kf.exercise(ID)
    assert (whole(later.game), buttons(later)) == (before, ["do_it", "new_game"])


def test_the_level_of_help_lasts_through_a_reload_and_starting_over():
    board = kept(opponent_keys=2, opponent_aember=6)
    board.move("end")
    board.press("play_again")
    reloaded = kf.exercise(ID)
    reloaded.press("new_game")
    reloaded.tick()
    assert (reloaded.done, buttons(reloaded)) == (True, ["hint"])


def test_a_game_with_an_unknown_card_is_left_as_it_is_with_a_message():
    kept(you=["Groke"])
    content = kept_game_path().read_text("utf-8").replace("groke", "card-of-a-later-set")
    kept_game_path().write_text(content, "utf-8")
    board = kf.exercise(ID)
    assert "card-of-a-later-set" in told(board, "mistake")
    board.press("deal")
    assert kept_game_path().read_text("utf-8") == content


def test_a_lost_history_is_told():
    at(5)
    (path,) = home().glob(".kf-widgets/first-games/*.json")
    record = json.loads(path.read_bytes())
    record["game"]["decisions"].pop(3)
    path.write_text(json.dumps(record), "utf-8")
    board = kf.exercise(ID)
    assert "history" in told(board, "mistake")
    assert LESSON.words("resumed") not in told(board)
    assert board.game.moment.state.turn == 5


def test_each_game_has_its_own_saves_and_the_home_page_leads_to_the_latest():
    first, second = at(3), kf.exercise(SECOND)
    assert buttons(second) == ["deal"]
    second.press("deal")
    assert [whole(kf.exercise(each).game) for each in (ID, SECOND)] == [whole(first.game), whole(second.game)]
    for board, detail in ((second, "Your second game · Turn 1"), (first, "Your first game · Turn 2")):
        for path in home().glob(".kf-widgets/*-games/*.json"):
            os.utime(path, (1e9, 1e9))
        follow_the_guide(board)
        assert (ways_on()[0].query, ways_on()[0].detail) == ({"lesson": board.match.lesson.id}, f"{detail} · keys 0–0")


def test_it_is_not_among_the_saved_games_of_the_play_table():
    at(2)
    assert kf.play().saved == []


@pytest.mark.parametrize("data", [b"", b"\xff{", b"[]", b'{"version":1,"games_played":0,"explained":[],"position":3}'])
def test_a_damaged_save_is_set_aside_with_a_message(data):
    path = kept_game_path()
    path.parent.mkdir()
    path.write_bytes(data)
    assert str(path.with_stem("first-game.damaged")) in told(kf.exercise(ID), "mistake")
    assert path.with_stem("first-game.damaged").read_bytes() == data


def test_a_folder_that_takes_no_save_costs_only_the_saving():
    kept_game_path().parent.write_text("a file, where a folder should be")
    board = kf.exercise(ID)
    board.press("deal")
    assert say("play.saved.cannot_save") in told(board)
    board.press("step")
    assert board.choose("keep")


def test_a_whole_game_is_no_rules_example():
    assert LESSON not in map(example_of, LESSON.rules)
