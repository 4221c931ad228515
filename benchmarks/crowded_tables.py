"""Measure what a page waits for with 30 creatures a side, in seconds of processor time.

    python -m benchmarks.crowded_tables [TABLE ...] [--against FOLDER]

With `--against`, a checkout of another version does the same tasks on the same tables.
"""

from __future__ import annotations

import argparse
import importlib
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice, pairwise
from pathlib import Path
from typing import Any

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, Bot, SearcherBot, analysis
from kf_widgets.bots.opponent import Opponent
from kf_widgets.engine import stats
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move

CREATURES = 30
BRAWLERS = ["Troll", "Krump", "Bumpsy", "Groke", "Foozle", "Headhunter"]
AURAS = ["Niffle Queen", "Knoxx", "Panpaca, Anga", "Halacor", "Marmo Swarm", "Bulwark", "Grey Monk", "Lion Bautrem"]
DYING = ["Dust Imp", "Grenade Snib", "Bad Penny", "Research Smoko", "Dextre", "Brend the Fanatic", "Archimedes"]
WATCHERS = ["Tolas", "Neffru", "Pitlord", "Overlord Greking", "Tentacus", "Shadow Self"]
# The cards in play on each side, and the hand.
NAMED = {
    "brawlers": (BRAWLERS, BRAWLERS, ["Anger", "Relentless Assault", "Ganger Chieftain", "Burn the Stockpile"]),
    "auras": (AURAS, [*AURAS, "King of the Crag"], ["Cooperative Hunting", "Blood of Titans", "Lost in the Woods"]),
    "wipes": (DYING, DYING, ["Gateway to Dis", "Three Fates", "Hysteria", "Poison Wave", "Bouncing Deathquark"]),
    "watchers": (WATCHERS, [*WATCHERS, *DYING], ["Gateway to Dis", "Arise!", "Guilty Hearts", "Throwing Stars"]),
}
ARTIFACTS = ["Banner of Battle", "Grump Buggy", "Soul Snatcher"]
TABLES = [*NAMED, *map(str, range(6))]


def crowded(yours: Sequence[str], theirs: Sequence[str], hand: Sequence[str], artifacts: Sequence[str] = ()) -> kf.Game:
    """The house is to be chosen, and the opponent has just enough for a key."""
    lines = [[*islice(cycle(cards), CREATURES), *artifacts] for cards in (yours, theirs)]
    cost = stats.key_cost(kf.scenario(*lines).moment.state, 1)
    return kf.scenario(*lines, hand=hand, opponent_aember=cost + 1, step="house")


def dealt(seed: int) -> kf.Game:
    """Any creatures of one, two or three houses, and any hand of those houses."""
    dice = random.Random(seed)
    in_decks = [card for card in kf.CARDS.values() if card.house and not card.printed.is_token]
    whole = [card for card in in_decks if not card.printed.is_top_half]

    def cards(houses: Sequence[str], count: int, *types: str) -> list[str]:
        pool = sorted(card.id for card in whole if card.house in houses and card.type in types)
        return dice.choices(pool, k=count)

    yours, theirs = (dice.sample(sorted({card.house for card in whole}), n) for n in (1 + seed % 3, 3))
    hand = cards(yours, 4, "action") + cards(yours, 2, "creature", "upgrade")
    return crowded(cards(yours, CREATURES, "creature"), cards(theirs, CREATURES, "creature"), hand)


def table(name: str) -> kf.Game:
    return crowded(*NAMED[name], ARTIFACTS if name == "auras" else ()) if name in NAMED else dealt(int(name))


def _each_step(steps: Iterable[object]) -> list[float]:
    times = [time.process_time(), *(time.process_time() for _ in steps)]
    return [end - start for start, end in pairwise(times)]


def moves_of(bot: Bot, moment: Moment) -> Iterator[Moment]:
    """The first seat's turn as a page plays it, a move with all its answers at a time."""
    seated = Opponent(bot, 0)
    while seated.is_due(moment):
        moment = seated.after_move(moment)
        yield moment


def _coach(moment: Moment) -> Any:
    try:
        coaches = importlib.import_module("kf_widgets.matches.coach")
        return coaches.Coach(coaches.Coaching(), 0, (), moment)
    except (ImportError, AttributeError, TypeError):  # the first release
        return None


def _hint(moment: Moment) -> object:
    if (coach := _coach(moment)) is None:
        return SearcherBot().decide(moment)
    coach.give_hint()
    return coach.hint


def _objection(moment: Moment) -> object:
    """What the coach does before it lets a turn end."""
    if (coach := _coach(moment)) is None:
        return analysis.could_stop_key(moment, 0) or BeginnerBot().decide(moment)
    return coach.objects_to(moment.after(Move("end")))


def _described(game: kf.Game) -> object:
    return game.table(), game.legal_moves(), game.position()


def measured(game: kf.Game) -> dict[str, float]:
    start = game.moment
    moments = start, BeginnerBot().decide(start).made_at(start)
    beginners, searchers = (_each_step(moves_of(bot, start)) for bot in (BeginnerBot(), SearcherBot()))
    *_, end = moves_of(BeginnerBot(), start)
    review = getattr(analysis, "review_in_slices", analysis.review)  # the first release has no slices
    return {
        "a hint": max(_each_step(map(_hint, moments))),
        "the key check": max(_each_step(analysis.could_stop_key(each, 0) for each in moments)),
        "the check before a turn ends": max(_each_step(map(_objection, moments[1:]))),
        "a move of the beginner": max(beginners),
        "the beginner's turn": sum(beginners),
        "a move of the searcher": max(searchers),
        "the searcher's turn": sum(searchers),
        "a step of the review": max(_each_step(review(end, 0))),
        "describing the table": max(_each_step(map(_described, [game]))),
    }


def measured_in(folder: Path, table: str, patience: float) -> dict[str, float] | None:
    command, environment = [sys.executable, "-P", __file__, "--json", table], os.environ | {"PYTHONPATH": str(folder)}
    try:
        return dict(json.loads(subprocess.check_output(command, env=environment, timeout=patience)))
    except subprocess.TimeoutExpired:
        return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=TABLES, help=f"any of {', '.join(NAMED)}, or a seed")
    parser.add_argument("--against", type=Path)
    parser.add_argument("--patience", type=float, default=120, help="seconds after which a table is given up")
    parser.add_argument("--json", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.json:
        print(json.dumps(measured(table(args.tables[0]))))
        return
    for folder in [Path(__file__).parents[1], *([args.against] if args.against else [])]:
        results = {name: measured_in(folder, name, args.patience) for name in args.tables}
        finished = {name: result for name, result in results.items() if result}
        print(f"{folder}: {len(finished)} of {len(results)} tables finished")
        for task in next(iter(finished.values()), ()):
            seconds = {name: result[task] for name, result in finished.items()}
            worst = max(seconds, key=seconds.__getitem__)
            print(
                f"  {task}: median {statistics.median(seconds.values()):.2f} s, worst {seconds[worst]:.2f} s ({worst})"
            )


if __name__ == "__main__":
    main()
