"""Measure the engine in processor time: random play in each set, a fork, a late move, and the time to a first move.

    python -m benchmarks.engine_speed [--against FOLDER] [--starts FILE] [--profile SET]

With `--against`, a checkout of another version plays the first sets from the same decks and seeds, turn about with this
one. The later sets are compared with its speed in the first sets. `--starts` names a recorded suite, such as
../shared/reference/cases/aoa-games.jsonl.gz, whose games are then played as the first sets'.
"""

from __future__ import annotations

import argparse
import cProfile
import gc
import gzip
import json
import os
import pstats
import random
import subprocess
import sys
import time
import timeit
from pathlib import Path

import kf_widgets as kf

ROUNDS = 5
GAMES = 30
WEIGHTS = {"end": 0.05, "discard": 0.05}
MOST_MOVES = 1000
FIRST = "first sets"
FIRST_MOVES = {
    "two random decks": """
game = kf.Game(kf.random_deck(1), kf.random_deck(2), seed=1)
game.choose("keep", "keep")
game.do(game.legal_moves()[0])""",
    "a scenario": """
game = kf.scenario(you=["Sir Marrows"], opponent=["Redlock"])
game.fight("Sir Marrows", "Redlock")""",
}

Figures = dict[str, float]


def random_move(game: kf.Game, dice: random.Random) -> None:
    moves = game.legal_moves()
    game.do(dice.choices(moves, [WEIGHTS.get(move.kind, 1) for move in moves])[0])
    while (choice := game.choice) is not None:
        game.choose(dice.choice(choice.options))


def dealt_game(seed: int, card_set: str) -> kf.Game:
    game = kf.Game(*(kf.random_deck(2 * seed + seat, set=card_set) for seat in (0, 1)), seed=seed)
    while (choice := game.choice) is not None:
        game.choose("keep" if "keep" in choice.options else choice.options[0])
    return game


def starts_of(card_set: str, recorded: Path | None) -> list[kf.Game]:
    if card_set != FIRST:
        return [dealt_game(seed, card_set) for seed in range(GAMES)]
    if not recorded:
        return [dealt_game(seed, ("aoa", "cota")[seed % 2]) for seed in range(GAMES)]
    with gzip.open(recorded, "rt", encoding="utf-8") as lines:
        return [kf.Game.from_position(json.loads(line)["start"]) for line in [*lines][:GAMES]]


def seconds_a_move(starts: list[kf.Game]) -> float:
    gc.collect()  # or what loading a set has left would count against its games
    moves, began = 0, time.process_time()
    for seed, start in enumerate(starts):
        game, dice = start.fork(), random.Random(seed)
        for _ in range(MOST_MOVES):
            if game.winner is not None:
                break
            random_move(game, dice)
            moves += 1
    return (time.process_time() - began) / moves


def mid_game(start: kf.Game) -> kf.Game:
    game, dice = start.fork(), random.Random(2)
    for _ in range(50):
        random_move(game, dice)
    return game


def move_cost_after(position: dict[str, object], turns: int) -> float:
    """Seconds for a move in the same position, with this many turns of history behind it."""
    game = kf.Game.from_position(position)
    for _ in range(2 * (turns // 2)):
        game.do(game.legal_moves()[0])
        game.end_turn()

    def move() -> None:
        fork = game.fork()
        fork.do(fork.legal_moves()[0])
        fork.do(fork.legal_moves()[0])

    return min(timeit.repeat(move, timer=time.process_time, number=500, repeat=3)) / 1000


def measured(sets: list[str], recorded: Path | None) -> Figures:
    """Seconds for each thing, by its name."""
    figures = {f"random play, {each}": seconds_a_move(starts_of(each, recorded)) for each in sets}
    fork = mid_game(dealt_game(0, "aoa")).fork
    figures["a fork"] = min(timeit.repeat(fork, timer=time.process_time, number=20_000, repeat=3)) / 20_000
    position = kf.scenario(["Groke", "Knoxx"], ["Umbra", "Gub"], hand=["Foozle"] * 6, step="house").position()
    return figures | {f"a move at turn {turns}": move_cost_after(position, turns) for turns in (10, 200)}


def printed_in(folder: Path, *arguments: str) -> bytes:
    """By a new Python that takes the package from there, and may cache its bytecode."""
    environment = os.environ | {"PYTHONPATH": str(folder), "PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.check_output([sys.executable, "-P", *arguments], env=environment)


def measured_in(folder: Path, sets: list[str], recorded: Path | None) -> Figures:
    starts = ["--starts", str(recorded)] if recorded else []
    figures = dict(json.loads(printed_in(folder, __file__, *starts, "--json", *sets)))
    for name, code in FIRST_MOVES.items():
        timed = f"import time; t = time.process_time(); import kf_widgets as kf{code}\nprint(time.process_time() - t)"
        figures[f"import and first move, {name}"] = min(float(printed_in(folder, "-c", timed)) for _ in range(2))
    return figures


def shown(name: str, seconds: float) -> str:
    return f"{1 / seconds:,.0f} moves a second" if name.startswith("random play") else f"{seconds * 1000:.3g} ms"


def compare(against: Path | None, recorded: Path | None, rounds: int) -> None:
    # An older version has no such module, and runs this file too.
    from kf_widgets.cards.sets import ALL_SETS, FIRST_SETS

    later = [code for code in ALL_SETS if code not in FIRST_SETS]
    versions = [(Path(__file__).parents[1], [FIRST, *later]), *([(against, [FIRST])] if against else [])]
    taken = [[measured_in(folder, sets, recorded) for folder, sets in versions] for _ in range(rounds)]
    here, *there = ({name: min(each[name] for each in its) for name in its[0]} for its in zip(*taken, strict=True))
    for name, seconds in here.items():
        others = (each.get(name, each[f"random play, {FIRST}"]) for each in there)
        compared = "".join(f", against {shown(name, other)}: {other / seconds:.2f} times as fast" for other in others)
        print(f"{name}: {shown(name, seconds)}{compared}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--starts", type=Path)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="each figure is the best of this many")
    parser.add_argument("--profile", metavar="SET", help=f"a set's code, or {FIRST!r}")
    parser.add_argument("--json", nargs="+", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.json:
        print(json.dumps(measured(args.json, args.starts)))
    elif args.profile:
        profile = cProfile.Profile()
        profile.runcall(seconds_a_move, starts_of(args.profile, args.starts))
        pstats.Stats(profile).strip_dirs().sort_stats("cumulative").print_stats(45)
    else:
        compare(args.against, args.starts, args.rounds)


if __name__ == "__main__":
    main()
