"""`PlayTable`: what `kf.play()` gives. Every click has a method that does the same."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from typing import Any

from kf_widgets.decks.deck import Deck
from kf_widgets.decks.generator import random_deck
from kf_widgets.game.game import Game, seed_from
from kf_widgets.lessons.examples import example_of
from kf_widgets.matches.coach import Coaching
from kf_widgets.matches.match import Match
from kf_widgets.matches.saved import Notes, SavedMatch, SavedMatches, Slot
from kf_widgets.matches.seats import checked_opponent
from kf_widgets.scripts.story import game_at
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.rules import RULES
from kf_widgets.widgets.base.base_widget import BaseWidget
from kf_widgets.widgets.base.stack import Stack
from kf_widgets.widgets.deck_picker import DeckPicker, deck_name
from kf_widgets.widgets.lab.widget import Lab
from kf_widgets.widgets.play.board import MatchBoard
from kf_widgets.widgets.play.panel import Panel
from kf_widgets.widgets.rules.rule_page import RulePage

COACHING = Coaching(has_lesson=example_of)


class PlayTable(Stack):
    """Before a game, `pickers`, `opponent`, `chains` and `coach` are the choices, and `saved` the games to resume.

    During one, there are `board` and `game`, and `opened` is the lesson or the lab beneath them.
    """

    def __init__(
        self,
        deck: Deck | None,
        other_deck: Deck | None,
        opponent: str,
        chains: Sequence[int],
        coach: bool,
        seed: int | None,
    ) -> None:
        self.opponent, self.coach = checked_opponent(opponent), bool(coach)
        self._seed = None if seed is None else seed_from(seed)
        given = (deck, other_deck)
        decks = [
            random_deck(None if seed is None else f"{seed}/{seat}") if each is None else each
            for seat, each in enumerate(given)
        ]
        # A game checks its decks and chains, so bad ones are refused before anything is shown.
        Game(decks[0], decks[1], chains=chains)
        self.chains = list(chains)
        self._asked = given, self.opponent, tuple(chains)
        self.pickers = [DeckPicker(each, f"play.deck_{seat}") for seat, each in enumerate(decks)]
        self.board: MatchBoard | None = None
        self.opened: RulePage | Lab | None = None
        self.openings = 0
        self._saves = SavedMatches()
        self.saved: list[SavedMatch] = []
        self.messages: list[str] = []
        self._panel = Panel(self, self._clicked)
        super().__init__(self._panel, _dom_classes=["kf-play"])
        if deck and other_deck:
            self.start()
        else:
            self.leave()

    @property
    def match(self) -> Match | None:
        return self.board.match if self.board else None

    @property
    def game(self) -> Game | None:
        return self.board.game if self.board else None

    def start(self) -> None:
        """Deal a new game as chosen."""
        deck, other_deck = (picker.deck for picker in self.pickers)
        if deck is None or other_deck is None:
            raise KeyForgeError(say("play.needs_decks"))
        game = Game(deck, other_deck, self._seed, chains=self.chains)
        # The bots' seed is their own, since the game's would tell them the order of the decks.
        seed = secrets.randbits(32) if self._seed is None else 0
        notes = Notes(checked_opponent(self.opponent), (deck_name(deck), deck_name(other_deck)), seed, self.coach)
        self._seat(Match(game.moment, notes, Slot(self._saves), COACHING))

    def resume(self, saved: SavedMatch) -> None:
        """Go on with one of `saved`."""
        moment, notes, slot, losses = self._saves.resume(saved)
        match = Match(moment, notes, slot, COACHING)
        match.warnings += losses
        self._seat(match)

    def forget(self, saved: SavedMatch) -> None:
        """Delete one of `saved`, unless another page has played on in it."""
        if not self._saves.forget(saved):
            raise KeyForgeError(say("play.cannot_delete", path=self._saves.where(saved)))
        self.leave()

    def leave(self) -> None:
        """Back to the choices. The game stays saved."""
        self._seat(None)

    def open_in_lab(self, turn: int) -> None:
        """Open the start of a turn for which the review has found a better line."""
        back = self.match and self.match.looking_back
        found = [each for review in back.reviews.values() for each in review.findings] if back else []
        start = next((each.start for each in found if each.turn == turn), None)
        if start is None:
            raise KeyForgeError(say("play.no_such_finding", turn=turn))
        self._open(Lab(game_at(start, reveal=True)))

    def _seat(self, match: Match | None) -> None:
        before = self.board
        self.board = MatchBoard(match, self._panel._redraw) if match else None
        if match:
            match.on_lesson = lambda rule: self._open(RulePage(RULES[rule]))
        self.saved, self.messages = ([], []) if match else self._saves.listed()
        self._open(None)
        if before:
            before.close()

    def _open(self, opened: RulePage | Lab | None) -> None:
        before, self.opened = self.opened, opened
        self.openings += 1
        self.children = [*([self.board] if self.board else self.pickers), self._panel, *filter(None, [opened])]
        self._panel._redraw()
        if before:
            before.close()

    def _clicked(self, message: dict[str, Any]) -> None:
        saved = next((each for each in self.saved if each.id == message.get("id")), None)
        try:
            match message:
                case {"do": "set", "name": "opponent" | "chains" | "coach" as name, "value": value}:
                    setattr(self, name, value)
                case {"do": "start"} if not self.board:
                    self.start()
                case {"do": "resume"} if saved:
                    self.resume(saved)
                case {"do": "forget"} if saved:
                    self.forget(saved)
                case {"do": "leave"}:
                    self.leave()
                case {"do": "lab", "turn": int(turn)}:
                    self.open_in_lab(turn)
                case {"do": "close"}:
                    self._open(None)
        except KeyForgeError as error:
            self.saved, self.messages = self._saves.listed(tidy=False)[0], [str(error)]

    def _kept(self) -> Sequence[BaseWidget]:
        return self.pickers

    def __repr__(self) -> str:
        """What was asked for, whatever has been dealt, played or saved."""
        decks, opponent, chains = self._asked
        lines = [say("play.text.heading", opponent=say(f"play.opponents.{opponent}"))]
        for seat, deck in enumerate(decks):
            chosen = repr(deck) if deck else say("play.text.to_choose")
            lines.append(say("play.text.seat", title=say(f"play.deck_{seat}"), deck=chosen, n=chains[seat]))
        return "\n".join(lines)
