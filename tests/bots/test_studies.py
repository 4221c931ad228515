import random
import subprocess
import sys
import threading

import numpy
import pandas
import pytest

import kf_widgets as kf
from kf_widgets.bots import BotFailed, RandomBot
from kf_widgets.bots.simulation import wilson_interval
from kf_widgets.launcher import content

DECKS = kf.random_deck(1), kf.random_deck(2)

SCRIPT = """
import random, kf_widgets as kf
from kf_widgets.bots import Bot

calls, EVERY = [], 3

class Moody(Bot):
    moods = 0
    def act(self, game):
        calls.append(1)
        Moody.moods += 1
        print("result ", end="")
        choices = game.choice.options if game.choice else game.legal_moves()
        return choices[0] if (len(calls) + Moody.moods) % EVERY else random.choice(choices)

act, decks = Moody.act, (kf.random_deck(1), kf.random_deck(2))
one, two = (kf.simulate(*decks, 4, seed=1, bot=Moody(), other_bot="random", processes=n) for n in (1, 2))
assert one.rows == two.rows and two.game(3).winner == two.rows[3]["winner"] ^ 1
assert Moody.act is act and not calls
"""


def simulated(games=4, **options):
    return kf.simulate(*DECKS, games, **{"seed": 1, "bot": "random", "processes": 1} | options)


def test_a_scripts_bot_with_state_and_chance_plays_alike_in_any_number_of_processes(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    subprocess.run([sys.executable, tmp_path / "script.py"], check=True, stdout=subprocess.DEVNULL, timeout=120)


def test_chains_and_bots_stay_with_their_deck_whoever_goes_first():
    def passer(game):
        return game.choice.options[0] if game.choice else game.legal_moves()[-1]

    result = simulated(2, bot=passer, other_bot=RandomBot, chains=(0, 20))
    table = pandas.DataFrame(result.rows)
    assert table[["first", "winner", "keys", "other_keys"]].to_numpy().tolist() == [[0, 1, 0, 3], [1, 1, 0, 3]]
    assert {type(value) for row in result.rows for value in row.values()} == {int, str}
    for number in table.number.to_numpy():
        game = result.game(number)
        assert game.winner ^ number == result.rows[number]["winner"]
        while game.can_undo:
            game.undo()
        assert [player.chains > 0 for player in game.players] == [number == 1, number == 0]
    assert 'The bot "passer" played the first deck, and "random" the second.' in repr(result)


@pytest.mark.parametrize("first", [0, 1])
def test_one_deck_can_always_go_first(first):
    assert [row["first"] for row in simulated(2, first=first).rows] == [first, first]


def test_a_built_in_bot_plays_alike_by_name_class_or_object_and_leaves_random_alone():
    before = random.getstate()
    assert simulated(1).rows == simulated(1, bot=RandomBot).rows == simulated(1, bot=RandomBot()).rows
    assert random.getstate() == before


@pytest.mark.parametrize("pick", [random.choice, numpy.random.choice])
def test_a_function_imported_from_random_is_seeded_too(pick):
    def chancer(game):
        choices = game.choice.options if game.choice else game.legal_moves()
        return choices[pick(range(len(choices)))]

    end = simulated(1, bot=chancer).game(0).position()
    pick(range(9))
    assert simulated(1, bot=chancer).game(0).position() == end


def test_without_processes_or_with_a_bot_that_cannot_travel_the_games_are_played_here(monkeypatch):
    def refuse(*arguments, **options):
        raise OSError

    class Locked(RandomBot):
        lock = threading.Lock()

    monkeypatch.setattr(subprocess, "Popen", refuse)
    assert simulated(3, processes=2) == simulated(3)
    assert simulated(3, processes=2, bot=Locked()).rows == [
        row | {"bot": "Locked", "other_bot": "Locked"} for row in simulated(3).rows
    ]


@pytest.mark.parametrize("processes", [1, 2])
def test_a_bots_error_names_the_game_and_keeps_its_traceback(processes):
    def fragile(game):
        return 1 / 0

    with pytest.raises(BotFailed, match=r"in game 0\. The bot “fragile” .* ZeroDivisionError") as failure:
        simulated(other_bot=fragile, processes=processes)
    assert isinstance(failure.value.__cause__, ZeroDivisionError)
    assert "return 1 / 0" in failure.value._render_traceback_()[0]


@pytest.mark.parametrize(
    "wrong",
    [{"chains": each} for each in (6, None, "66", (6,), (0, 25), (0, "6"), {0: 1, 1: 2})]
    + [{"first": 2}, {"first": "me"}, {"other_bot": "person"}, {"other_bot": 3}, {"bot": None}, {"seed": "x"}],
)
def test_a_bad_argument_gets_a_sentence(wrong):
    with pytest.raises(kf.KeyForgeError):
        simulated(**wrong)


@pytest.mark.parametrize("number", [-1, 1, "0", None])
def test_only_a_game_of_the_simulation_can_be_played_again(number):
    with pytest.raises(kf.KeyForgeError):
        simulated(1).game(number)


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_notebook_says_how_to_add_pandas(language, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "matplotlib.pyplot", None)
    exec(content.shipped_code()[f"rules_examples/{language}/study.ipynb"][0], {})
    assert f'"{sys.executable}" -m pip install pandas matplotlib' in capsys.readouterr().out


@pytest.mark.parametrize(
    ("slip", "way_out"),
    [
        (lambda: simulated(chains=6), r"chains=\(6, 0\)"),
        (lambda: kf.Game(*DECKS, chains=[6]), r"chains=\(6, 0\)"),
        (lambda: kf.Lab(simulated(1)), r"result\.game\(0\)"),
        (lambda: kf.Lab("x.json"), r"kf\.load"),
        (lambda: wilson_interval(20, 5), r"wilson_interval\(5, 20\)"),
        (lambda: wilson_interval("5", 20), r"wilson_interval\(5, 20\)"),
    ],
)
def test_a_slip_is_told_the_way_out(slip, way_out):
    with pytest.raises(kf.KeyForgeError, match=way_out):
        slip()
