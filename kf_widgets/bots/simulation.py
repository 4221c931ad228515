"""How often one deck beats another, with bots playing them."""

from __future__ import annotations

import math
import operator
import os
import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from numbers import Real
from statistics import NormalDist
from typing import Any

from kf_widgets.bots.base import LAST_TURN
from kf_widgets.bots.copying import BotSupply
from kf_widgets.bots.entrants import entrant
from kf_widgets.bots.series import Row, Series
from kf_widgets.bots.simulation_workers import rows
from kf_widgets.decks.deck import Deck
from kf_widgets.game.game import Game, seed_from
from kf_widgets.game.positions.fields import Field
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import quoted

CONFIDENCE = 0.95
MOST_GAMES = 1_000_000
MOST_PROCESSES = 256


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Unlike "the rate ± an error", it holds for few games and for rates near 0 or 1."""
    counts: tuple[object, ...] = wins, games
    if not all(isinstance(each, Real) for each in counts) or not 0 <= wins <= games:
        raise KeyForgeError(say("simulation.bad_counts"))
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
    other_bot: str = ""
    chains: tuple[int, int] = (0, 0)
    first: int | None = None
    rows: list[Row] = field(default_factory=list, hash=False)
    """A dict of plain values for each game, in the order of their numbers."""
    _series: Series | None = field(default=None, compare=False)

    def game(self, number: int) -> Game:
        """The game of the row with this `number`, played again with its history. Its player 0 went first."""
        number = Field(_plain(number), "number").number(None, most=self.requested - 1)
        assert self._series
        game, row = self._series.game(number), next((row for row in self.rows if row["number"] == number), None)
        if row and row != self._series.row_of(game.moment, number):
            raise KeyForgeError(say("simulation.went_differently", number=number))
        return game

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
        if any(self.chains):
            lines.append(say("simulation.chains", chains=self.chains[0], other_chains=self.chains[1]))
        return "\n".join([*lines, self._how()])

    def _how(self) -> str:
        bots = {"bot": self.bot, "other_bot": self.other_bot or self.bot}
        if bots["other_bot"] == self.bot and self.first is None:
            return say("simulation.how", bot=self.bot, seed=self.seed)
        who = say("simulation.one_bot" if bots["other_bot"] == self.bot else "simulation.two_bots", **bots)
        order = say(f"simulation.first.{'in_turns' if self.first is None else ('deck', 'other_deck')[self.first]}")
        return f"{who} {order} {say('simulation.seed', seed=self.seed)}"


def _percent(share: float) -> str:
    return f"{100 * share:.1f}".replace(".", say("simulation.decimal_mark"))


def _plain(value: Any) -> Any:
    """A number from numpy or pandas as Python's own."""
    return operator.index(value) if hasattr(value, "__index__") and getattr(value, "ndim", None) == 0 else value


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(
    deck: Deck,
    other_deck: Deck,
    games: int,
    seed: int | None,
    bot: object,
    processes: int | None,
    on_progress: Callable[[int, int], None] | None,
    other_bot: object = None,
    chains: Sequence[int] = (0, 0),
    first: int | None = None,
) -> Simulation:
    """As `kf.simulate`. `on_progress` is told how many games are over, and of how many."""
    report = on_progress or (lambda played, games: None)
    first = _plain(first)
    if isinstance(chains, Sequence) or getattr(chains, "ndim", None) == 1:
        chains = chains if isinstance(chains, str) else [*map(_plain, chains)]
    # A game checks its decks, chains and first player.
    Game(deck, other_deck, 0, first=first, chains=chains)
    chains, first = (int(chains[0] or 0), int(chains[1] or 0)), None if first is None else int(first)
    bots = BotSupply(entrant(bot)), BotSupply(entrant(bot if other_bot is None else other_bot))
    games = Field(_plain(games), "games").number(None, least=1, most=MOST_GAMES)
    workers = Field(_plain(processes), "processes").number(min(_cores(), MOST_PROCESSES), least=1, most=MOST_PROCESSES)
    seed = secrets.randbits(32) if seed is None else seed_from(_plain(seed))
    series = Series((deck, other_deck), games, seed, bots, chains, first)
    played: list[Row] = []
    with suppress(KeyboardInterrupt), closing(rows(series, min(workers, math.ceil(games / 2)))) as results:
        report(0, games)
        for row in results:
            played.append(row)
            report(len(played), games)
    played.sort(key=lambda row: row["number"])
    won = Counter(row["winner"] for row in played)
    names = bots[0].name, bots[1].name
    return Simulation(deck, other_deck, won[0], won[1], won[None], games, seed, *names, chains, first, played, series)
