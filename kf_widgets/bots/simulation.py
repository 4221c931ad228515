"""How often one deck beats another, with a bot playing both."""

from __future__ import annotations

import math
import os
import secrets
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from statistics import NormalDist

from kf_widgets.bots import BOTS
from kf_widgets.bots.base import LAST_TURN
from kf_widgets.bots.simulation_workers import Series, Winner, winners
from kf_widgets.decks.deck import Deck
from kf_widgets.game.game import seed_from
from kf_widgets.game.positions.fields import Field
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, quoted, shortened

CONFIDENCE = 0.95
MOST_GAMES = 1_000_000
MOST_PROCESSES = 256


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Unlike "the rate ± an error", it holds for few games and for rates near 0 or 1."""
    if not games:
        return 0.0, 1.0
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = (wins + z**2 / 2) / (games + z**2)
    half = z * math.sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    return (middle - half if wins else 0.0), (middle + half if wins < games else 1.0)


@dataclass(frozen=True, repr=False)
class Simulation:
    """`wins` and `losses` are those of `deck`. Games that were given up are `unfinished`, and count for neither."""

    deck: Deck
    other_deck: Deck
    wins: int
    losses: int
    unfinished: int
    requested: int
    seed: int
    bot: str

    @property
    def games(self) -> int:
        """How many were played."""
        return self.wins + self.losses + self.unfinished

    @property
    def interrupted(self) -> bool:
        return self.games < self.requested

    @property
    def win_rate(self) -> float:
        """From 0 to 1, or NaN if no game was finished."""
        return self.wins / (self.wins + self.losses) if self.wins or self.losses else math.nan

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the win rate."""
        return wilson_interval(self.wins, self.wins + self.losses)

    def __repr__(self) -> str:
        name = quoted(self.deck.name) if self.deck.name else say("simulation.first_deck")
        other = quoted(self.other_deck.name) if self.other_deck.name else say("simulation.second_deck")
        rate, low, high = map(_percent, (self.win_rate, *self.interval))
        decided = self.wins + self.losses
        key = "simulation.result" if decided else "simulation.no_result"
        lines = [say(key, name=name, other=other, wins=self.wins, n=decided, rate=rate, low=low, high=high)]
        if self.unfinished:
            lines.append(say("simulation.unfinished", n=self.unfinished, turns=LAST_TURN))
        if self.interrupted:
            lines.append(say("simulation.interrupted", played=self.games, n=self.requested))
        return "\n".join([*lines, say("simulation.how", bot=self.bot, seed=self.seed)])


def _percent(share: float) -> str:
    return f"{100 * share:.1f}".replace(".", say("simulation.decimal_mark"))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(
    deck: Deck,
    other_deck: Deck,
    games: int,
    seed: int | None,
    bot: str,
    processes: int | None,
    on_progress: Callable[[int, int], None] | None,
) -> Simulation:
    """As `kf.simulate`. `on_progress` is told how many games are over, and of how many."""
    report = on_progress or (lambda played, games: None)
    for each in (deck, other_deck):
        if not isinstance(each, Deck):
            raise KeyForgeError(say("errors.not_a_deck", name=shortened(each)))
    if not isinstance(bot, str) or bot not in BOTS:
        raise KeyForgeError(say("simulation.unknown_bot", name=shortened(bot), bots=listed(map(repr, BOTS), "or")))
    games = Field(games, "games").number(None, least=1, most=MOST_GAMES)
    workers = _cores() if processes is None else Field(processes, "processes").number(least=1, most=MOST_PROCESSES)
    series = Series((deck, other_deck), games, secrets.randbits(32) if seed is None else seed_from(seed), bot)
    won: Counter[Winner] = Counter()
    with suppress(KeyboardInterrupt), closing(winners(series, min(workers, math.ceil(games / 2)))) as results:
        report(0, games)
        for winner in results:
            won[winner] += 1
            report(won.total(), games)
    return Simulation(deck, other_deck, won[0], won[1], won[None], games, series.seed, bot)
