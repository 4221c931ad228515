"""The games of a simulation. Each depends on its number alone, not on which process plays it or when."""

from __future__ import annotations

import hashlib
from collections.abc import Generator
from typing import NamedTuple, TypedDict

from kf_widgets.bots.base import LAST_TURN
from kf_widgets.bots.copying import BotSupply, seeded_chance
from kf_widgets.bots.entrants import BotFailed
from kf_widgets.bots.playing import Played, play_on
from kf_widgets.bots.tally import COUNTED_EVENTS, GameTally
from kf_widgets.decks.deck import Deck
from kf_widgets.engine.situation import Situation
from kf_widgets.game.game import Game
from kf_widgets.text.language import say


class Row(TypedDict):
    """One game. In `first` and `winner`, 0 is `deck` and 1 is `other_deck`. A game that was given up has no winner."""

    number: int
    seed: int
    first: int
    winner: int | None
    turns: int
    keys: int
    other_keys: int
    chains: int
    other_chains: int
    bot: str
    other_bot: str
    deck: str
    other_deck: str


class Series(NamedTuple):
    """With `first` None, the decks take turns to go first."""

    decks: tuple[Deck, Deck]
    games: int
    seed: int
    bots: tuple[BotSupply, BotSupply]
    chains: tuple[int, int] = (0, 0)
    first: int | None = None

    def row(self, number: int) -> Row:
        return self.row_of(self._played(self._dealt(number).moment.bare(), number), number)

    def row_by_turns(self, number: int) -> Generator[None, None, tuple[Row, GameTally]]:
        """As `row`, with a tally and a pause after each turn. Only for built-in bots, which need no `seeded_chance`."""
        now, tally = self._dealt(number).moment.bare(COUNTED_EVENTS), GameTally()
        bots = [bot.fresh(self._seed_of(number)) for bot in self.bots]
        while now.state.winner is None and (turn := now.state.turn) <= LAST_TURN:
            now = bots[now.state.active].decide(now.bare()).made_at(now)
            if not now.question:
                tally.add(now.story, self._first_in(number))
            if now.state.turn != turn or now.state.winner is not None:
                yield
        return self.row_of(now, number), tally

    def row_of(self, last: Situation, number: int) -> Row:
        first, end = self._first_in(number), last.state
        return Row(
            number=number,
            seed=self._seed_of(number),
            first=first,
            winner=None if end.winner is None else end.winner ^ first,
            turns=min(end.turn, LAST_TURN),
            keys=end.sides[first].keys,
            other_keys=end.sides[1 - first].keys,
            chains=self.chains[0],
            other_chains=self.chains[1],
            bot=self.bots[0].name,
            other_bot=self.bots[1].name,
            deck=self.decks[0].name,
            other_deck=self.decks[1].name,
        )

    def game(self, number: int) -> Game:
        return self._played(self._dealt(number), number)

    def share(self, worker: int, workers: int) -> list[int]:
        """Games are shared out in pairs, so that a run that is cut short has still swapped seats evenly."""
        return [number for number in range(self.games) if number // 2 % workers == worker]

    def _seed_of(self, number: int) -> int:
        return int.from_bytes(hashlib.sha256(f"{self.seed} {number}".encode()).digest()[:8])

    def _first_in(self, number: int) -> int:
        return number % 2 if self.first is None else self.first

    def _dealt(self, number: int) -> Game:
        """The deck that goes first is player 0. Decks are shuffled by seat, so every seeded result depends on that."""
        first, decks, chains = self._first_in(number), self.decks, self.chains
        seed = self._seed_of(number)
        return Game(decks[first], decks[1 - first], seed, first=0, chains=(chains[first], chains[1 - first]))

    def _played(self, start: Played, number: int) -> Played:
        first, seed = self._first_in(number), self._seed_of(number)
        try:
            with seeded_chance(seed):
                return play_on(start, [self.bots[side].fresh(seed) for side in (first, 1 - first)])
        except BotFailed as failure:
            where = say("simulation.stopped", number=number, seed=self.seed)
            raise BotFailed(f"{where} {failure}") from failure.__cause__
