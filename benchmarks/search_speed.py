"""Measure random play and the three users of the search, in seconds of processor time.

    python -m benchmarks.search_speed [--against FOLDER] [--profile TASK]

With `--against`, a checkout of another version does the same tasks, turn about with this one.
"""

from __future__ import annotations

import argparse
import cProfile
import importlib
import json
import os
import pstats
import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, SearcherBot, play_on

Task = Callable[[], object]
ROUNDS = 7
WEIGHTS = {"end": 0.05, "discard": 0.05}
DYING = ["Dust Imp", "Grenade Snib", "Bad Penny", "Research Smoko", "Dextre", "Brend the Fanatic"]


def games() -> list[kf.Game]:
    sets = ("aoa", "cota")
    return [kf.Game(*(kf.random_deck(2 * n + seat, set=sets[n % 2]) for seat in (0, 1)), seed=n) for n in range(20)]


def random_play() -> Task:
    """20 random games, through `Game`, with their events and history."""
    starts = games()

    def task() -> None:
        dice = random.Random(1)
        for game in map(kf.Game.fork, starts):
            while game.winner is None:
                if choice := game.choice:
                    game.choose(dice.choice(choice.options))
                else:
                    moves = game.legal_moves()
                    game.do(dice.choices(moves, [WEIGHTS.get(move.kind, 1) for move in moves])[0])

    return task


def bot() -> Task:
    """The searching bot plans 40 turns, the 7th and the 12th of those games as beginners play them."""
    turns = [play_on(game.moment, [BeginnerBot()] * 2, last) for game in games() for last in (6, 11)]
    return lambda: [SearcherBot().decide(moment) for moment in turns if moment.state.winner is None]


def puzzles() -> Task:
    """The course's puzzles are solved."""
    lessons = [lesson for lesson in kf.EXERCISES.values() if getattr(lesson, "puzzle", False)]
    try:
        graders = map(importlib.import_module("kf_widgets.lessons.grading").Grader, lessons)
        searches = [(each.can_be_solved, each.start) for each in graders]
    except ImportError:  # the first release
        judges = map(importlib.import_module("kf_widgets.lessons.judging").Judge, lessons)
        searches = [(each.search, each.start) for each in judges]
    return lambda: [search(start, 100_000) for search, start in searches]


def outcomes() -> Task:
    """Every result of three moves: two with many targets, and one that destroys six creatures with abilities."""
    line = ["Troll", "Groke", "Umbra", "Knoxx", "Urchin", "Foozle"]
    asked = [
        (kf.scenario(line[:4], line, hand=["Cooperative Hunting"]), "Cooperative Hunting"),
        (kf.scenario(line[:3], line[2:], hand=["Relentless Assault"]), "Relentless Assault"),
        (kf.scenario(DYING[:3], DYING[3:], hand=["Gateway to Dis"], aember=2, opponent_aember=3), "Gateway to Dis"),
    ]
    return lambda: [game.outcomes("play", card, progress=None) for game, card in asked]


TASKS = {each.__name__: each for each in (random_play, bot, puzzles, outcomes)}


def seconds(task: Task) -> float:
    began = time.process_time()
    task()
    return time.process_time() - began


def measured_in(folder: Path) -> dict[str, float]:
    environment = os.environ | {"PYTHONPATH": str(folder)}
    return dict(json.loads(subprocess.check_output([sys.executable, "-P", __file__, "--json"], env=environment)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--profile", choices=TASKS)
    parser.add_argument("--json", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.json:
        print(json.dumps({name: seconds(prepare()) for name, prepare in TASKS.items()}))
    elif args.profile:
        profile = cProfile.Profile()
        profile.runcall(TASKS[args.profile]())
        pstats.Stats(profile).strip_dirs().sort_stats("cumulative").print_stats(45)
    else:
        folders = [Path(__file__).parents[1], *([args.against] if args.against else [])]
        rounds = [[measured_in(folder) for folder in folders] for _ in range(ROUNDS)]
        for name in TASKS:
            here, *there = (min(each[at][name] for each in rounds) for at in range(len(folders)))
            compared = "".join(f", against {other:.2f} s: {other / here:.2f} times as fast" for other in there)
            print(f"{name}: {here:.2f} s{compared}")


if __name__ == "__main__":
    main()
