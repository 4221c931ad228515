"""Measure the bots: the beginner against random, the time for a decision, and the balance of the first game's decks.

Every deal is played twice, with the seats swapped:

    python benchmarks/bots.py [--games 400]
"""

from __future__ import annotations

import argparse
import math
import random
import statistics
import time
from collections.abc import Sequence

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, Bot, Decision, RandomBot, play_on
from kf_widgets.engine.history import Moment
from kf_widgets.lessons.course.first_game import LEARNERS_DECK, OPPONENTS_DECK


class TimedBeginner(BeginnerBot):
    def __init__(self) -> None:
        super().__init__()
        self.milliseconds: list[float] = []

    def decide(self, moment: Moment) -> Decision:
        began = time.process_time()
        decision = super().decide(moment)
        self.milliseconds.append(1000 * (time.process_time() - began))
        return decision


def any_deck(dice: random.Random) -> kf.Deck:
    houses = dice.sample(sorted({card.house for card in kf.CARDS.values()}), 3)
    pools = (sorted(card.id for card in kf.CARDS.values() if card.house == house) for house in houses)
    return kf.Deck([card for pool in pools for card in dice.choices(pool, k=12)])


def winner(decks: Sequence[kf.Deck], bots: Sequence[Bot], seed: int) -> int | None:
    return play_on(kf.Game(*decks, seed=seed, first=0).moment, bots).state.winner


def report(what: str, wins: Sequence[bool]) -> None:
    share = statistics.mean(wins)
    print(f"{what}: {share:.1%} ± {1.96 * math.sqrt(share * (1 - share) / len(wins)):.1%} of {len(wins)} games")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=400)
    deals = range(parser.parse_args().games // 2)

    beginner, wins = TimedBeginner(), []
    for seed in deals:
        dice = random.Random(seed)
        decks, other = (any_deck(dice), any_deck(dice)), RandomBot(seed)
        wins += [winner(decks, (beginner, other), seed) == 0, winner(decks, (other, beginner), seed) == 1]
    report(f"The beginner beats random, with decks from {len(kf.CARDS)} cards", wins)
    times = beginner.milliseconds
    mean, slow = statistics.mean(times), statistics.quantiles(times, n=100)[-1]
    print(f"The beginner's decision: mean {mean:.1f} ms, 99th percentile {slow:.1f} ms, slowest {max(times):.0f} ms")

    decks, wins = (LEARNERS_DECK, OPPONENTS_DECK), []
    for seed in deals:
        bots = (BeginnerBot(seed), BeginnerBot(seed))
        wins += [winner(decks, bots, seed) == 0, winner(decks[::-1], bots, seed) == 1]
    report("The learner's deck wins the first game, beginner against beginner", wins)


if __name__ == "__main__":
    main()
