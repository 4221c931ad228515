"""`PlayTable`: what `kf.play()` gives. Every click has a method that does the same."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from typing import Any

from kf_widgets.bots.entrants import Entrant
from kf_widgets.decks.deck import Deck
from kf_widgets.decks.generator import random_deck
from kf_widgets.decks.shelf import shelf
from kf_widgets.game.game import Game, seed_from
from kf_widgets.game.timeline import Seating
from kf_widgets.lessons.examples import example_of
from kf_widgets.matches.coach import Coaching
from kf_widgets.matches.match import Match
from kf_widgets.matches.saved import Notes, SavedMatch, SavedMatches, Slot, find_match
from kf_widgets.matches.seats import OWN, PERSON, STAND_IN, chosen_opponent
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.widgets.base.base_widget import BaseWidget, Visitable
from kf_widgets.widgets.base.stack import Stack
from kf_widgets.widgets.deck_picker import DeckPicker, deck_name
from kf_widgets.widgets.decks.playable_view import PlayableDeckView
from kf_widgets.widgets.lab.widget import Lab
from kf_widgets.widgets.play.board import MatchBoard
from kf_widgets.widgets.play.panel import Panel

COACHING = Coaching(has_lesson=example_of)


class PlayTable(Stack):
    """Before a game, `pickers`, `opponent`, `chains` and `coach` are the choices, and `saved` the games to resume.

    During one, there are `board` and `game`. With `saved_id`, the table comes back to that saved game if it can.
    """

    def __init__(
        self,
        deck: Deck | None = None,
        other_deck: Deck | None = None,
        opponent: object = "beginner",
        chains: Sequence[int] = (0, 0),
        coach: bool = True,
        seed: int | None = None,
        saved_id: str | None = None,
    ) -> None:
        self.own_bot: Entrant | None = None
        self.opponent, self.coach = opponent, bool(coach)
        self._seed = None if seed is None else seed_from(seed)
        given = (deck, other_deck)
        decks = [_offered_deck(seat, seed) if each is None else each for seat, each in enumerate(given)]
        # A game checks its decks and chains, so bad ones are refused before anything is shown.
        Game(decks[0], decks[1], chains=chains)
        self.chains = list(chains)
        self._asked = given, self.opponent, self.own_bot and self.own_bot.name, tuple(chains)
        self.pickers = [
            DeckPicker(each, _deck_title(seat, self.opponent), self.look_at) for seat, each in enumerate(decks)
        ]
        self._start_refused = False
        for picker in self.pickers:
            picker.on_msg(self._withdraw_refusal)
        self.board: MatchBoard | None = None
        self._saves = SavedMatches()
        self.saved: list[SavedMatch] = []
        self.messages: list[str] = []
        self._panel = Panel(self, self._clicked, in_address=bool(saved_id))
        super().__init__(self._panel, _dom_classes=["kf-play"])
        if saved_id:
            self._come_back_to(saved_id)
        elif deck and other_deck:
            self.start()
        else:
            self.leave()

    @property
    def opponent(self) -> str:
        """A bot's name, "person", or "own" for `own_bot`, which is the latest bot of the user's that was assigned."""
        return self._opponent

    @opponent.setter
    def opponent(self, given: object) -> None:
        chosen = self.own_bot if self.own_bot and isinstance(given, str) and given == OWN else chosen_opponent(given)
        self._opponent, self.own_bot = (chosen, self.own_bot) if isinstance(chosen, str) else (OWN, chosen)

    @property
    def match(self) -> Match | None:
        return self.board.match if self.board else None

    @property
    def game(self) -> Game | None:
        return self.board.game if self.board else None

    @property
    def opened(self) -> Visitable | None:
        """The lesson, the lab or the deck that is open over the table."""
        return self._panel.visited

    def start(self) -> None:
        """Deal a new game as chosen. A list that is still in a picker's box is read first."""
        if refused := [picker for picker in self.pickers if not picker.read_box()]:
            raise KeyForgeError(say("play.list_refused", title=say(refused[0].title)))
        deck, other_deck = (picker.deck for picker in self.pickers)
        if deck is None or other_deck is None:
            raise KeyForgeError(say("play.needs_decks"))
        game = Game(deck, other_deck, self._seed, chains=self.chains)
        # The bots' seed is their own, since the game's would tell them the order of the decks.
        seed = secrets.randbits(32) if self._seed is None else 0
        notes = Notes(self.opponent, (deck_name(deck), deck_name(other_deck)), seed, self.coach)
        if self.own_bot and self.opponent == OWN:
            notes = notes._replace(opponent=STAND_IN, own_bot=self.own_bot.name)
        self._seat(Match(game.moment, notes, Slot(self._saves), COACHING, self.own_bot))

    def resume(self, saved: SavedMatch) -> None:
        """Go on with one of `saved`."""
        moment, notes, slot, losses = self._saves.resume(saved)
        match = Match(moment, notes, slot, COACHING, self.own_bot)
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

    def look_at(self, deck: Deck) -> None:
        """Open a deck's cards."""
        self.visit(PlayableDeckView(deck, self._take_deck))

    def open_in_lab(self, turn: int) -> None:
        """Open the start of a turn for which the review has found a better line, with that line's moves ahead."""
        match = self.match
        if not (match and match.looking_back):
            raise KeyForgeError(say("play.no_such_finding", turn=turn))
        start, *ahead = match.looking_back.better_line(turn)
        game = Game.at(start, Seating() if match.bot else Seating(match.names))
        game.move_to(start, undone=tuple(reversed(ahead)))
        self.visit(Lab(game))

    def _come_back_to(self, saved_id: str) -> None:
        listed, _ = self._saves.listed(tidy=False)
        saved = find_match(saved_id, listed)
        try:
            if saved is None or saved.over:
                raise KeyForgeError(say("play.already_over" if saved else "play.not_found"))
            self.resume(saved)
        except KeyForgeError as error:
            self.leave()
            with self._panel.hold_sync():
                self.messages.append(str(error))

    def _take_deck(self, deck: Deck) -> None:
        """The first player takes it, and leaves their own to the player who had it."""
        first, second = self.pickers
        if second.deck == deck:
            second.deck = first.deck
        first.deck = deck
        self._panel.end_visit()

    def _seat(self, match: Match | None) -> None:
        self._panel.end_visit()
        before = self.board
        with self._panel.hold_sync():
            self.board = MatchBoard(match, self._panel.follow_match) if match else None
            if match:
                match.on_lesson = lambda rule: self.visit(f"rule/{rule}")
            self.saved, self.messages = ([], []) if match else self._saves.listed()
            self.children = [*([self.board] if self.board else self.pickers), self._panel]
        if before:
            before.close()

    def _clicked(self, message: dict[str, Any]) -> None:
        self._withdraw_refusal()
        saved = next((each for each in self.saved if each.id == message.get("id")), None)
        try:
            match message:
                case {"do": "set", "name": "coach", "value": bool(on)} if self.match:
                    self.match.adjust("coach", on)
                case {"do": "set", "name": "opponent" | "chains" | "coach" as name, "value": value}:
                    setattr(self, name, value)
                    for seat, picker in enumerate(self.pickers):
                        picker.title = _deck_title(seat, self.opponent)
                case {"do": "start"} if not self.board:
                    self.start()
                    # A reload must find even a game in which nothing has been decided.
                    if self.match:
                        self.match.save(even_unchanged=True)
                case {"do": "resume"} if saved:
                    self.resume(saved)
                case {"do": "forget"} if saved:
                    self.forget(saved)
                case {"do": "leave"}:
                    self.leave()
                case {"do": "lab", "turn": int(turn)} if not self.opened:
                    self.open_in_lab(turn)
        except KeyForgeError as error:
            self.saved, self.messages = self._saves.listed(tidy=False)[0], [str(error)]
            self._start_refused = message["do"] == "start"

    def _withdraw_refusal(self, *_message: object) -> None:
        """Why a game didn't start may no longer be true once the choices are touched."""
        if self._start_refused:
            with self._panel.hold_sync():
                self._start_refused, self.messages = False, []

    def _kept(self) -> Sequence[BaseWidget]:
        return self.pickers

    def __repr__(self) -> str:
        """What was asked for, whatever has been dealt, played or saved."""
        decks, opponent, own_bot, chains = self._asked
        lines = [say("play.text.heading", opponent=own_bot or say(f"play.opponents.{opponent}"))]
        for seat, deck in enumerate(decks):
            chosen = repr(deck) if deck else say("play.text.to_choose")
            lines.append(say("play.text.seat", title=say(_deck_title(seat, opponent)), deck=chosen, n=chains[seat]))
        return "\n".join(lines)


def _offered_deck(seat: int, seed: int | None) -> Deck:
    """The first player's is the one that they loaded last, unless a seed asks for the same decks every time."""
    if seed is not None:
        return random_deck(f"{seed}/{seat}")
    return next(iter(shelf().decks() if seat == 0 else ()), None) or random_deck()


def _deck_title(seat: int, opponent: str) -> str:
    return f"play.{'numbered_deck' if opponent == PERSON else 'deck'}_{seat}"
