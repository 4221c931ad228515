"""Play seeded random games within and across sets, checking the invariants: python tools/soak.py [--games 20000]

Every decision is checked for lost cards, negative counts and a way to go on. One decision of most games is checked for
legality, undo, saving with and without history, and the wording in every language. A line of the log, a question or a
lasting effect is also checked when it first comes up. To see a failure whole: --first-seed SEED --games 1
"""

from __future__ import annotations

import argparse
import gc
import multiprocessing
import sys
import time
import traceback
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS
from tests.soaking import Novelties, Soaked, soak
from tests.support import sets_of_a_game

NOVELTIES = Novelties()
MOST_LISTED = 60


class Failure(NamedTuple):
    kind: str
    example: str
    whole: str


def play(seed: int, sets: tuple[str, ...]) -> Soaked | Failure:
    try:
        return soak(seed, (sets, sets) if sets else sets_of_a_game(seed), NOVELTIES)
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        kind = f"{type(error).__name__} in {place.name} ({Path(place.filename).name}:{place.lineno})"
        return Failure(kind, f"{error.__notes__[-1]}: {str(error)[:200] or place.line}", traceback.format_exc())


def load_cards() -> None:
    """They stay to the end, so the collector of cycles need not look through them again and again."""
    list(kf.CARDS.values())
    gc.freeze()
    gc.set_threshold(50_000)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--sets", nargs="+", default=[], choices=ALL_SETS, help="make every deck of these sets")
    parser.add_argument("--processes", type=int)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.games)
    began, decisions, plays = time.monotonic(), 0, Counter[str]()
    failures, locked = defaultdict[str, list[int]](list), []
    with multiprocessing.Pool(args.processes, load_cards) as pool:
        results = pool.imap(partial(play, sets=tuple(args.sets)), seeds, chunksize=10)
        for seed, result in zip(seeds, results, strict=True):
            if isinstance(result, Failure):
                if result.kind not in failures:
                    print(result.whole if args.games == 1 else f"{result.kind}, {result.example}", flush=True)
                failures[result.kind].append(seed)
            else:
                decisions += result.decisions
                plays.update(result.played)
                locked += [seed] * result.is_locked
    for kind, failed in failures.items():
        print(f"{kind}: seeds {some_of(failed)}")
    count = sum(map(len, failures.values()))
    print(f"{args.games} games, {decisions} decisions, {count} failures, {time.monotonic() - began:.0f} s")
    print(f"locked for ever by their cards: {f'seeds {some_of(locked)}' if locked else 'none'}")
    unplayed = sorted(
        x for x in set(kf.CARDS) - set(plays) if not args.sets or set(args.sets) & set(kf.CARDS[x].printings)
    )
    print(f"never played: {some_of(unplayed)}" if unplayed else f"each card was played in {min(plays.values())}+ games")
    return int(bool(failures or unplayed))


def some_of(items: list[int] | list[str]) -> str:
    return f"{', '.join(map(str, items[:MOST_LISTED]))} ({len(items)} in all)"


if __name__ == "__main__":
    sys.exit(main())
