"""Measure the bots: who beats whom, how long a turn takes, and the balance of the first game's decks.

    python benchmarks/bots.py [beginner] [searcher] [first-game] [--games 400] [--first-seed 0]

Every deal is played twice, with the bots swapping seats and decks. A game that is given up counts as not won.
"""

from __future__ import annotations

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence

import kf_widgets as kf
from kf_widgets.bots import BOTS, BeginnerBot, Bot, Decision, play_on
from kf_widgets.bots.simulation import wilson_interval
from kf_widgets.engine.history import Moment
from kf_widgets.lessons.course.first_game import LESSONS as GUIDED_GAMES

RIVALS = {"beginner": "random", "searcher": "beginner"}
FIRST_GAME = "first-game"
SETS = ("aoa", "cota")


class Timed(Bot):
    """A bot for one game, with the CPU time that it spent on each of its turns."""

    def __init__(self, bot: Bot) -> None:
        super().__init__(bot.seed)
        self.bot = bot
        self.seconds: defaultdict[int, float] = defaultdict(float)

    def decide(self, moment: Moment) -> Decision:
        began = time.process_time()
        decision = self.bot.decide(moment)
        self.seconds[moment.state.turn] += time.process_time() - began
        return decision


def winner(decks: Sequence[kf.Deck], bots: Sequence[Bot], seed: int) -> int | None:
    return play_on(kf.Game(decks[0], decks[1], seed=seed, first=0).moment, bots).state.winner


def report(what: str, results: Sequence[tuple[int, int | None]]) -> None:
    """Each result is the seat in question and the winner."""
    wins, games = sum(seat == won for seat, won in results), len(results)
    low, high = wilson_interval(wins, games)
    given_up = sum(won is None for _, won in results)
    print(f"{what}: {wins} of {games}, {wins / games:.1%} (95% interval {low:.1%} to {high:.1%}), {given_up} given up")


def match(name: str, deals: Iterable[int]) -> None:
    results, seconds = [], list[float]()
    for seed in deals:
        # Each pairing of sets comes up equally often.
        decks = [kf.random_deck(2 * seed + seat, set=SETS[(seed >> seat) % 2]) for seat in (0, 1)]
        for seat in (0, 1):
            bot, rival = Timed(BOTS[name](seed)), BOTS[RIVALS[name]](seed)
            results.append((seat, winner(decks, (rival, bot) if seat else (bot, rival), seed)))
            seconds += bot.seconds.values()
    report(f"{name} beats {RIVALS[name]}", results)
    median, mean, worst = statistics.median(seconds), statistics.mean(seconds), max(seconds)
    print(
        f"  CPU time a turn, over {len(seconds)} turns: median {median:.3f} s, mean {mean:.3f} s, worst {worst:.2f} s"
    )


def first_game(deals: Iterable[int]) -> None:
    lesson = GUIDED_GAMES[0]
    orders = ((lesson.deck, lesson.opponent_deck), (lesson.opponent_deck, lesson.deck))
    results = [(seat, winner(orders[seat], [BeginnerBot(seed)] * 2, seed)) for seed in deals for seat in (0, 1)]
    report("the learner's deck wins the first game, beginner against beginner", results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help="what to measure; all three if none is named")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    known = (*RIVALS, FIRST_GAME)
    if not set(arguments.parts) <= set(known) or arguments.games < 2:
        parser.error(f"name any of {', '.join(known)}, and at least 2 games")
    deals = range(arguments.first_seed, arguments.first_seed + arguments.games // 2)
    for part in arguments.parts or known:
        if part == FIRST_GAME:
            first_game(deals)
        else:
            match(part, deals)


if __name__ == "__main__":
    main()
