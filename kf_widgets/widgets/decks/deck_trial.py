"""`DeckTrial`: how often a deck wins, and what it is good at, when a bot plays both sides."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from typing import Any

from kf_widgets.bots.base import LAST_TURN
from kf_widgets.bots.copying import BotSupply
from kf_widgets.bots.entrants import entrant
from kf_widgets.bots.series import Row, Series
from kf_widgets.bots.simulation import wilson_interval
from kf_widgets.bots.tally import GameTally
from kf_widgets.decks.deck import Deck
from kf_widgets.decks.generator import random_deck
from kf_widgets.decks.shelf import shelf
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say, settings
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.base.work import step_timer, work_parts
from kf_widgets.widgets.deck_picker import deck_name
from kf_widgets.widgets.decks.strengths import strengths

BOT = "beginner"
GAMES_IN_A_ROUND = 50
WORDS = ("against", "random", "meaning", "interval", "strengths", "strength", "weakness", "noise")


class DeckTrial(BaseWidget):
    """The page asks for a few turns at a time. Each opponent keeps its games, so choosing another loses nothing."""

    def __init__(self, deck: Deck, seed: int | None = None) -> None:
        self._deck, self._seed = deck, secrets.randbits(32) if seed is None else seed
        # None stands for a new random deck of its set in each game.
        self._opponents = [None, *(each for each in shelf().decks() if each != deck)]
        self._played: list[list[Row]] = [[] for _ in self._opponents]
        self._tallies: list[list[GameTally]] = [[] for _ in self._opponents]
        self._chosen = self._wanted = self._steps = 0
        self._turns = self._playing()
        self._trouble = ""
        super().__init__(_module="deck_trial.js")

    @property
    def rows(self) -> list[Row]:
        """The games against the chosen opponent."""
        return self._played[self._chosen]

    @property
    def _is_playing(self) -> bool:
        return len(self.rows) < self._wanted

    @property
    def _round_end(self) -> int:
        return (len(self.rows) // GAMES_IN_A_ROUND + 1) * GAMES_IN_A_ROUND

    def _receive(self, message: dict[str, Any]) -> None:
        match message:
            case {"do": "start"}:
                self._wanted, self._trouble = self._round_end, ""
            case {"do": "work"} if self._is_playing:
                self._step()
            case {"do": "stop_work"}:
                self._wanted = 0
            case {"do": "against", "opponent": int(chosen)} if 0 <= chosen < len(self._opponents):
                self._chosen, self._wanted, self._trouble = chosen, 0, ""
                self._turns = self._playing()

    def _playing(self) -> Iterator[None]:
        """Plays game after game against the chosen opponent, and pauses after each turn."""
        bot = BotSupply(entrant(BOT))
        while True:
            number = len(self.rows)
            other = self._opponents[self._chosen] or random_deck(f"{self._seed}/{number}", set=self._deck.set)
            series = Series((self._deck, other), number + 1, self._seed, (bot, bot))
            row, tally = yield from series.row_by_turns(number)
            self.rows.append(row)
            self._tallies[self._chosen].append(tally)
            yield

    def _step(self) -> None:
        is_over = step_timer()
        self._steps += 1
        try:
            for _ in self._turns:
                if is_over() or not self._is_playing:
                    break
        except KeyForgeError as error:  # of a house-rule card
            self._wanted, self._trouble, self._turns = 0, str(error), self._playing()

    def _result(self) -> Parts | None:
        winners = [row["winner"] for row in self.rows if row["winner"] is not None]
        if not winners:
            return None
        wins, games = winners.count(0), len(winners)
        low, high = wilson_interval(wins, games)
        shares = {"rate": wins / games, "low": low, "high": high}
        percents = {name: round(100 * share) for name, share in shares.items()}
        verdict = "ahead" if low > 0.5 else "behind" if high < 0.5 else "unclear"
        return percents | {
            "won": say("simulation.trial.won", wins=wins, n=games),
            "range": say("simulation.trial.range", low=percents["low"], high=percents["high"]),
            "verdict": say(f"simulation.trial.{verdict}"),
        }

    def describe(self) -> Parts:
        played, given_up = len(self.rows), sum(row["winner"] is None for row in self.rows)
        words = {name: say(f"simulation.trial.{name}") for name in WORDS}
        words |= {"title": say("decks.view.trial"), "name": deck_name(self._deck)}
        words["start"] = say(f"simulation.trial.{'more' if played else 'start'}", n=self._round_end - played)
        words["lost"] = say("board.labels.kernel.lost")
        notes = [given_up and say("simulation.unfinished", n=given_up, turns=LAST_TURN), self._trouble]
        parts: Parts = {
            "language": settings.language,
            "words": words,
            "opponents": [deck_name(each) if each else words["random"] for each in self._opponents],
            "chosen": self._chosen,
            "result": self._result(),
            "strengths": strengths(self._tallies[self._chosen], self._deck.houses) if played else None,
            "notes": [*filter(None, notes)],
        }
        if self._is_playing:
            parts |= work_parts(
                self._steps, played / self._wanted, say("simulation.progress", played=played, n=self._wanted)
            )
        return parts

    def __repr__(self) -> str:
        return f"{deck_name(self._deck)}: {say('decks.view.trial')}"
