"""What counts for the rating and the streak, and what comes next. A new board stands for a reload or a second tab."""

from datetime import UTC, date, datetime, timedelta

import pytest

import kf_widgets as kf
from kf_widgets.lessons.progress import FirstTry, progress
from kf_widgets.puzzles.daily import puzzle_of, streak
from kf_widgets.puzzles.rating import FIRST_RATING, LOWEST_RATING, rating_after
from kf_widgets.text.language import say
from tests.widgets.page import Page

pytestmark = pytest.mark.usefixtures("clock")
DAY = date(2027, 1, 4)
# Play Key Hammer, lose Dust Imp in a fight, and end the turn.
IMP = "forge-e44612"


def play(board, moves=slice(None)):
    for move in board.puzzle.solution[moves]:
        move.make(board.game)
    return board


def first_try(puzzle_id=IMP):
    tried = progress().read().puzzles.get(puzzle_id)
    return tried and ("solved" if tried.solved else "missed")


def strip(board):
    return board.describe()["puzzles"]


def told(board):
    return " ".join(each["text"] for each in board.guide["paragraphs"])


def set_clock(page, day, hour, minute=0):
    page.click("clock", now=int(datetime(day.year, day.month, day.day, hour, minute, tzinfo=UTC).timestamp()))


def test_a_solved_puzzle_raises_the_rating_once_and_tells_its_point():
    board, other_tab = kf.puzzle(IMP), kf.puzzle(IMP)
    assert "sacrifice" not in str(board.describe())
    rating = strip(play(board))["rating"]
    assert rating["now"] == FIRST_RATING + rating["change"] > FIRST_RATING
    assert told(board) == "The trick was to give up Dust Imp for its “Destroyed:” ability. Themes: sacrifice."
    assert strip(play(other_tab))["rating"] == strip(play(kf.puzzle(IMP)))["rating"] == rating


def test_a_failed_puzzle_explains_itself_opens_in_the_lab_and_stays_a_miss():
    board = kf.puzzle(IMP)
    assert "lab" not in [each["id"] for each in board.guide["buttons"]]
    board.game.reap("Dust Imp")
    board.game.end_turn()
    assert "Dust Imp" in told(board)
    board.press("lab")
    assert board.visited is not None
    assert play(kf.puzzle(IMP)).finished
    assert first_try() == "missed"
    assert strip(board)["rating"]["change"] < 0


def test_a_puzzles_change_is_shown_only_while_it_is_the_ratings_latest():
    first = play(kf.puzzle(IMP))
    later = kf.puzzle("stop-63f261")
    later.press("hint")
    rating = strip(later)["rating"]
    assert rating["change"] < 0
    assert strip(kf.puzzle(first.puzzle.id))["rating"] == {"now": rating["now"], "change": None}


WAYS_TO_MISS = {
    "a hint": lambda board: board.press("hint"),
    "an undo": lambda board: board.undo(),
    "starting over": lambda board: board.press("restart"),
    "going on": lambda board: board.next(),
    "an undo after a reload": lambda board: kf.puzzle(IMP).undo(),
}


@pytest.mark.parametrize("way", WAYS_TO_MISS)
def test_help_and_second_thoughts_are_a_miss(way):
    board = play(kf.puzzle(IMP), slice(1))
    assert first_try() is None
    WAYS_TO_MISS[way](board)
    assert first_try() == "missed"


def test_a_reload_goes_on_with_the_moves_that_were_made():
    before = play(kf.puzzle(IMP), slice(1))
    reloaded = kf.puzzle(IMP)
    assert reloaded.game.position() == before.game.position()
    play(reloaded, slice(1, None))
    assert first_try() == "solved"


def test_a_tab_that_was_already_open_gives_no_second_first_try():
    board, other_tab = kf.puzzle(IMP), kf.puzzle(IMP)
    board.game.reap("Dust Imp")
    assert play(other_tab).finished
    assert first_try() == "missed"


def test_cancelling_a_move_or_passing_an_untouched_puzzle_costs_nothing():
    board = kf.puzzle(IMP)
    board.move("fight", "Dust Imp")
    board.undo()
    board.next()
    assert progress().read().puzzles == {}


def test_the_next_puzzle_is_new_of_the_chosen_kind_and_near_the_rating():
    board, seen = kf.puzzle(), []
    for _ in range(6):
        board.next("clear")
        seen.append(play(board).puzzle)
    assert len(set(seen)) == 6
    assert {each.kind for each in seen} == {"clear"}
    assert abs(seen[0].difficulty - FIRST_RATING) < 100 < seen[-1].difficulty - seen[0].difficulty
    with pytest.raises(kf.KeyForgeError, match="no kind of puzzle"):
        board.next("own")


def test_a_try_that_was_left_half_done_comes_next():
    play(kf.puzzle(IMP), slice(1))
    board = kf.puzzle()
    board.next()
    assert board.puzzle.id == IMP


@pytest.mark.parametrize(("query", "opened"), [(f"puzzle={IMP}", IMP), ("puzzle=%3Cb%3E&kind=x", None), ("", None)])
def test_the_address_opens_a_puzzle_or_else_todays(monkeypatch, query, opened):
    monkeypatch.setenv("QUERY_STRING", query)
    board = kf.puzzle()
    assert board.describe()["address"] == {"puzzle": opened or puzzle_of(DAY), "kind": None}
    assert (say("puzzles.page.not_found") in told(board)) == ("kind" in query)
    assert repr(board) == "Today's puzzle, with your streak and your rating."


def test_the_day_is_the_browsers_and_a_puzzle_begun_before_midnight_counts_for_its_day():
    board, eve = kf.puzzle(), DAY + timedelta(1)
    page = Page(board)
    set_clock(page, eve, 23, 58)
    assert play(board, slice(1)).puzzle.id == puzzle_of(eve)
    set_clock(page, eve + timedelta(1), 0, 1)
    play(board, slice(1, None))
    assert progress().read().puzzle_days == {eve.isoformat()}
    assert (strip(board)["streak"]["days"], strip(board)["today"]) == (1, {"open": False, "solved": False})
    page.click("today")
    assert strip(play(board))["streak"]["days"] == 2


def test_midnight_takes_no_puzzle_away_from_someone_who_is_thinking_about_it():
    page = Page(kf.puzzle())
    set_clock(page, DAY, 23, 58)
    set_clock(page, DAY + timedelta(1), 0)
    assert page.parts["puzzles"]["id"] == puzzle_of(DAY)


def test_the_home_page_offers_todays_puzzle():
    assert kf.course_map().describe()["puzzle"]["detail"].startswith(kf.PUZZLES[puzzle_of(DAY)].words("title"))
    play(kf.puzzle())
    assert kf.course_map().describe()["puzzle"]["detail"] == "Solved! Streak: 1 day"


@pytest.mark.parametrize(("days_ago", "days"), [([], 0), ([0, 1, 2], 3), ([1, 2], 2), ([2, 3], 0), ([-1, 0, 2], 1)])
def test_a_streak_ends_today_or_yesterday(days_ago, days):
    assert streak({(DAY - timedelta(each)).isoformat() for each in days_ago}, DAY) == days


def test_the_rating_follows_the_order_of_the_tries_and_bears_any_number():
    even, missed = FirstTry(1, True, FIRST_RATING), FirstTry(2, False, FIRST_RATING + 40)
    assert rating_after({"b": missed, "a": even}) == (FIRST_RATING, {"a": 40, "b": -40})
    assert rating_after({str(n): FirstTry(n, False, -1e300) for n in range(30)}).now == LOWEST_RATING
    assert rating_after({"a": FirstTry(1, True, 1e300)}).now == FIRST_RATING + 80
