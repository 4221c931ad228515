"""Measure the engine: random moves a second, the cost of a fork, a late move against an early one, and import time.

Games start from a recorded suite if one is named, and from seeded random decks otherwise:

    python benchmarks/engine_speed.py [--starts ../shared/reference/cases/aoa-games.jsonl.gz] [--seconds 10]
"""

from __future__ import annotations

import argparse
import gzip
import itertools
import json
import random
import statistics
import subprocess
import sys
import time
import timeit
from pathlib import Path

import kf_widgets as kf

WEIGHTS = {"end": 0.05, "discard": 0.05}
MOST_MOVES = 1000


def random_move(game: kf.Game, dice: random.Random) -> None:
    moves = game.legal_moves()
    game.do(dice.choices(moves, [WEIGHTS.get(move.kind, 1) for move in moves])[0])
    while (choice := game.choice) is not None:
        game.choose(dice.choice(choice.options))


def dealt_game(dice: random.Random) -> kf.Game:
    def deck() -> kf.Deck:
        houses = dice.sample(sorted({card.house for card in kf.CARDS.values()}), 3)
        pools = ([card.id for card in kf.CARDS.values() if card.house == house] for house in houses)
        return kf.Deck([card for pool in pools for card in dice.choices(pool, k=12)])

    game = kf.Game(deck(), deck(), seed=dice.getrandbits(32))
    game.choose("keep", "keep")
    return game


def moves_per_second(starts: list[kf.Game], seconds: float) -> float:
    dice, moves, began = random.Random(1), 0, time.process_time()
    for start in itertools.cycle(starts):
        game = start.fork()
        for _ in range(MOST_MOVES):
            if game.winner is not None:
                break
            random_move(game, dice)
            moves += 1
        if time.process_time() - began > seconds:
            break
    return moves / (time.process_time() - began)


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

    return min(timeit.repeat(move, number=500, repeat=9)) / 1000


def import_seconds(statement: str) -> float:
    timed = f"import time, ipywidgets; t = time.process_time(); {statement}; print(time.process_time() - t)"
    return statistics.median(float(subprocess.check_output([sys.executable, "-c", timed])) for _ in range(5))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=Path)
    parser.add_argument("--seconds", type=float, default=10)
    args = parser.parse_args()
    if args.starts:
        with gzip.open(args.starts, "rt", encoding="utf-8") as lines:
            starts = [kf.Game.from_position(json.loads(line)["start"]) for line in lines]
    else:
        starts = [dealt_game(random.Random(seed)) for seed in range(50)]

    print(f"random play: {moves_per_second(starts, args.seconds):,.0f} moves a second")
    print(f"fork: {min(timeit.repeat(mid_game(starts[0]).fork, number=2000, repeat=5)) / 2:.4f} ms")
    position = kf.scenario(["Groke", "Knoxx"], ["Umbra", "Gub"], hand=["Foozle"] * 6, step="house").position()
    for turns in (10, 200):
        print(f"a move at turn {turns}: {move_cost_after(position, turns) * 1000:.3f} ms")
    print(f"import, on top of ipywidgets: {import_seconds('import kf_widgets'):.2f} s")


if __name__ == "__main__":
    main()
