"""The puzzles that come with the package. `python -m kf_widgets.puzzles prove` proves all, and this a sample."""

import hashlib
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from itertools import combinations
from operator import attrgetter

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot
from kf_widgets.lessons.grading import Grader
from kf_widgets.lessons.kinds import Exercise
from kf_widgets.lessons.sessions import begin
from kf_widgets.puzzles import daily
from kf_widgets.puzzles.collection import SHIPPED_FILE, shipped
from kf_widgets.puzzles.daily import DAYS_IN_A_ROUND, puzzle_of
from kf_widgets.puzzles.goals import KINDS
from kf_widgets.puzzles.rechecking import recheck
from kf_widgets.puzzles.record import FORMAT
from kf_widgets.puzzles.variety import are_alike
from kf_widgets.text.catalogue import LANGUAGES

FIRST = {each: record for each, record in shipped().items() if not record.later_set}
SAMPLE = [each for kind in KINDS for each in [each for each in FIRST if each.startswith(kind)][::10]]
SAMPLE += [each for each in shipped() if each not in FIRST][::6]


@pytest.mark.parametrize("puzzle_id", SAMPLE)
def test_a_sample_is_proved_again(puzzle_id):
    recheck(puzzle_id, shipped()[puzzle_id])


@pytest.mark.parametrize("puzzle_id", SAMPLE[::3])
def test_the_beginners_turn_fails_and_is_told_why(puzzle_id):
    session = begin(kf.PUZZLES[puzzle_id])
    while session.verdict == "open":
        session.game.move_to(BeginnerBot().decide(session.game.moment).made_at(session.game.moment))
    assert session.verdict == "failed"
    assert session.diagnosis


def test_each_is_an_exercise_that_its_solution_solves_and_passing_does_not():
    for puzzle in kf.PUZZLES.values():
        grader = Grader(puzzle)
        assert isinstance(puzzle, Exercise) and puzzle.puzzle
        assert grader.solved(grader.play(puzzle.solution).now), puzzle.id
        assert not puzzle.goal.holds(grader.play([])), puzzle.id


def test_there_are_enough_of_each_kind_level_and_house():
    puzzles = [kf.PUZZLES[each] for each in FIRST]
    kinds, levels, houses = (Counter(map(attrgetter(name), puzzles)) for name in ("kind", "level", "record.house"))
    assert len(puzzles) >= DAYS_IN_A_ROUND >= 300
    assert len(kinds) == 4 and min(kinds.values()) >= 30
    assert len(levels) == 3 and min(levels.values()) >= 40 and levels["easy"] >= 90
    assert len(houses) == 7 and min(houses.values()) >= 10


def test_a_round_of_days_repeats_no_puzzle_and_stays_as_it_was_released(monkeypatch):
    days = [date(2027, 1, 1) + timedelta(each) for each in range(DAYS_IN_A_ROUND)]
    calendar = [*map(puzzle_of, days)]
    assert len(set(calendar)) == DAYS_IN_A_ROUND
    assert hashlib.sha256(" ".join(calendar).encode()).hexdigest()[:8] == "ee97af50"
    monkeypatch.setattr(daily, "shipped", lambda: {**shipped(), "added-later": None})
    assert [*map(puzzle_of, days)] == calendar


def test_no_two_are_alike():
    assert [(one.id, other.id) for one, other in combinations(shipped().values(), 2) if are_alike(one, other)] == []


def test_the_file_is_as_the_command_writes_it_with_a_line_for_each():
    assert FORMAT.encode(shipped()) == SHIPPED_FILE.read_bytes().replace(b"\r\n", b"\n")
    assert len(SHIPPED_FILE.read_bytes().splitlines()) == len(kf.PUZZLES) + 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_has_its_words_and_names_its_cards_only_after_the_first_hint(language):
    kf.set_language(language)
    for puzzle in kf.PUZZLES.values():
        first, *later = puzzle.all_hints()
        titles = [kf.CARDS[card].title for card in puzzle.record.point[1]]
        assert puzzle.words("title") and puzzle.words("task") and len(later) >= 2
        assert all(title in puzzle.words("success") and title in later[-2] for title in titles), puzzle.id
        assert not any(title in first for title in titles), puzzle.id


def test_its_sets_follow_from_its_cards():
    assert {code for each in FIRST for code in kf.PUZZLES[each].sets} == {"cota", "aoa"}


def test_an_unknown_id_gets_a_sentence():
    for unknown in ("nope", "", 7, ["x"]):
        with pytest.raises(kf.KeyForgeError, match="There is no puzzle"):
            kf.puzzle(unknown)
    assert kf.PUZZLES.get("nope") is None


def test_importing_the_package_reads_no_puzzle_and_loads_no_miner():
    code = "import kf_widgets, sys; print(kf_widgets.puzzles.collection.shipped.cache_info().currsize, *sys.modules)"
    read, *modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert read == "0"
    assert "kf_widgets.puzzles.turn_graph" not in modules
