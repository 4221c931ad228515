import math
import subprocess
import sys

import pytest

import kf_widgets as kf
from kf_widgets.bots import series, simulation, simulation_workers

DECKS = kf.random_deck(1), kf.random_deck(2)


@pytest.fixture
def workers(monkeypatch):
    started, start = [], subprocess.Popen

    def recorded(*arguments, **options):
        started.append(start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", recorded)
    return started


def test_a_seed_gives_the_same_result_with_any_number_of_processes(workers):
    alone, shared = (kf.simulate(*DECKS, games=7, seed=5, bot="random", processes=n) for n in (1, 3))
    assert alone == shared
    one_by_one = [alone.game(number).winner ^ number % 2 for number in range(7)]
    assert (alone.wins, alone.losses, len(workers)) == (one_by_one.count(0), one_by_one.count(1), 3)


def test_a_deck_that_can_gain_no_aember_loses_from_either_seat():
    helpless = kf.Deck(["Fear", "Coward’s End", "Save the Pack"] * 12)
    assert kf.simulate(DECKS[0], helpless, games=4, seed=1, processes=1).win_rate == 1
    assert kf.simulate(helpless, DECKS[0], games=4, seed=1, processes=1).win_rate == 0


def test_the_decks_take_turns_to_go_first(monkeypatch):
    openers = []

    def recorded(*decks, first, chains):
        openers.append(decks[first])
        return kf.Game(*decks, first=first, chains=chains)

    monkeypatch.setattr(series, "Game", recorded)
    kf.simulate(*DECKS, games=4, seed=1, bot="random", processes=1)
    assert openers == [*DECKS, *DECKS]


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert simulation.wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize("after", [0, 3])
def test_an_interruption_keeps_the_results_so_far_and_ends_every_process(workers, after):
    def interrupt(played, games):
        if played == after:
            raise KeyboardInterrupt

    result = simulation.simulate(*DECKS, 10_000, 1, "random", 2, interrupt)
    assert (result.games, result.interrupted, math.isnan(result.win_rate)) == (after, True, after == 0)
    assert f"Interrupted after {after} of 10000 games" in repr(result)
    assert [worker.poll() is not None for worker in workers] == [True] * (2 if after else 0)


def test_a_worker_that_dies_is_an_error_and_no_endless_wait(monkeypatch):
    monkeypatch.setattr(simulation_workers, "COMMAND", (sys.executable, "-c", "raise SystemExit('out of luck')"))
    with pytest.raises(RuntimeError, match="out of luck"):
        kf.simulate(*DECKS, games=4, processes=2)


def test_a_script_needs_no_main_guard_under_spawn(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import multiprocessing, kf_widgets as kf\nmultiprocessing.set_start_method('spawn')\n"
        "print(kf.simulate(kf.random_deck(1), kf.random_deck(2), games=4, bot='random', processes=2).games)"
    )
    assert subprocess.check_output([sys.executable, script], text=True, timeout=120) == "4\n"


@pytest.mark.parametrize(
    "wrong", [{"games": 0}, {"games": "many"}, {"bot": "champion"}, {"processes": 0}, {"deck": []}]
)
def test_a_bad_argument_is_refused(wrong):
    with pytest.raises(kf.KeyForgeError):
        kf.simulate(**{"deck": DECKS[0], "other_deck": DECKS[1]} | wrong)


def test_a_seed_gives_the_result_that_it_gave_in_the_first_release():
    decks = kf.random_deck(1), kf.random_deck(2)
    wins = [kf.simulate(*decks, 4, seed=seed, bot="random", processes=1).wins for seed in range(5)]
    assert wins == [2, 3, 4, 2, 4]
