"""Play seeded random games within and across sets, checking the invariants: python tools/soak.py [--games 20000]

Every decision is checked for lost cards, negative counts and a way to go on. Positions, undo and the wording in every
language are checked at one decision in `--thorough-every`.
"""

from __future__ import annotations

import argparse
import multiprocessing
import sys
import time
import traceback
from collections import Counter
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS
from tests.support import check_random_game, sets_of_a_game

MOST_DECISIONS = 5000


def play(seed: int, thorough_every: int, sets: tuple[str, ...]) -> tuple[str, int, set[str]]:
    """What went wrong (or ""), how many decisions were made, and which cards were played."""
    try:
        game = check_random_game(seed, MOST_DECISIONS, thorough_every, (sets, sets) if sets else sets_of_a_game(seed))
    except Exception:
        return traceback.format_exc(), 0, set()
    moments = game.moment.lineage()
    played = {event.cards[0].id for moment in moments for event in moment.events if event.kind == "played"}
    # A token creature counts once it is made, a prophecy once it is active, and an Archon power from the start.
    state = game.moment.state
    played |= {event.cards[0].id for moment in moments for event in moment.events if event.kind == "put_into_play"}
    played |= {moment.action.subject for moment in moments if getattr(moment.action, "kind", "") == "prophecy"}
    played |= {card.id for side in state.sides for card in side.archon_power}
    return "" if game.winner is not None else "unfinished", len(moments), played


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--thorough-every", type=int, default=500)
    parser.add_argument("--sets", nargs="+", default=[], choices=ALL_SETS, help="make every deck of these sets")
    parser.add_argument("--processes", type=int)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.games)
    began, failures, decisions, plays = time.monotonic(), 0, 0, Counter[str]()
    with multiprocessing.Pool(args.processes) as pool:
        results = pool.imap(
            partial(play, thorough_every=args.thorough_every, sets=tuple(args.sets)), seeds, chunksize=10
        )
        for seed, (failure, made, played) in zip(seeds, results, strict=True):
            decisions += made
            plays.update(played)
            if failure:
                failures += 1
                print(f"seed {seed}: {failure}", flush=True)
    unplayed = sorted(
        x for x in set(kf.CARDS) - set(plays) if not args.sets or set(args.sets) & set(kf.CARDS[x].printings)
    )
    print(f"{args.games} games, {decisions} decisions, {failures} failures, {time.monotonic() - began:.0f} s")
    print(
        f"never played: {', '.join(unplayed)}" if unplayed else f"each card was played in {min(plays.values())}+ games"
    )
    return int(bool(failures or unplayed))


if __name__ == "__main__":
    sys.exit(main())
