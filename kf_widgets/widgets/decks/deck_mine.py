"""`DeckMine`: mining puzzles from a deck's own cards, into the user's own puzzles."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from typing import Any

from kf_widgets.decks.deck import Deck, set_of
from kf_widgets.puzzles.collection import own_puzzles, shipped
from kf_widgets.puzzles.mining import Headway, mine_in_steps
from kf_widgets.puzzles.record import PuzzleRecord
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say, settings
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.base.work import step_timer, work_parts
from kf_widgets.widgets.deck_picker import deck_name
from kf_widgets.widgets.puzzles.puzzle_board import PuzzleBoard

# A search ends at whichever it reaches first.
PUZZLES_WANTED, MOST_GAMES = 5, 20
WORDS = ("about", "again", "solve")


class DeckMine(BaseWidget):
    """It begins at once, and goes on for as long as the page asks for steps. Each puzzle is saved as it is found."""

    def __init__(self, deck: Deck, seed: int | None = None) -> None:
        self._deck, self._seed = deck, secrets.randbits(32) if seed is None else seed
        self.found: list[PuzzleRecord] = []
        self._steps = 0
        self._begin()
        super().__init__(_module="deck_mine.js")

    def _begin(self) -> None:
        known = {**shipped(), **own_puzzles().read()}.values()
        self._search: Iterator[Headway] | None = mine_in_steps(
            PUZZLES_WANTED, MOST_GAMES, self._seed, decks=[self._deck], sets=[set_of(self._deck).code], known=known
        )
        self._seed += 1
        self._games, self._found_before = 0, len(self.found)
        self._was_stopped, self._trouble = False, own_puzzles().take_news()

    def _receive(self, message: dict[str, Any]) -> None:
        match message:
            case {"do": "start"} if not self._search:
                self._begin()
            case {"do": "work"} if self._search:
                self._step(self._search)
            case {"do": "stop_work"} if self._search:
                self._search, self._was_stopped = None, True
            case {"do": "solve"} if self.found and not self._search and not self.visited:
                self.visit(PuzzleBoard(min(self.found, key=lambda each: each.difficulty).id))

    def _step(self, search: Iterator[Headway]) -> None:
        is_over = step_timer()
        self._steps += 1
        try:
            for self._games, record in search:
                if record:
                    self._keep(record)
                if is_over():
                    return
        except KeyForgeError as error:  # of a house-rule card
            self._was_stopped, self._trouble = True, str(error)
        self._search = None

    def _keep(self, record: PuzzleRecord) -> None:
        self.found.append(record)
        own_puzzles().change(lambda old: {**old, record.id: record})
        self._trouble = own_puzzles().take_news() or self._trouble

    def _outcome(self, new: int) -> str:
        if self._search or new == PUZZLES_WANTED:
            return ""
        if self._was_stopped:
            return say("puzzles.mine.stopped")
        return say(f"puzzles.mine.{'few' if new else 'none'}", n=MOST_GAMES)

    def describe(self) -> Parts:
        new = len(self.found) - self._found_before
        words = {name: say(f"puzzles.mine.{name}") for name in WORDS}
        words |= {"title": say("puzzles.mine.title"), "name": deck_name(self._deck)}
        words["lost"] = say("board.labels.kernel.lost")
        found = say("puzzles.mine.found", n=len(self.found)) if self.found else ""
        parts: Parts = {"language": settings.language, "words": words, "found": len(self.found)}
        parts["notes"] = [*filter(None, (self._outcome(new), found, self._trouble))]
        if self._search:
            share = max(self._games / MOST_GAMES, new / PUZZLES_WANTED)
            text = say("puzzles.mine.progress", games=self._games, most=MOST_GAMES, found=new, wanted=PUZZLES_WANTED)
            parts |= work_parts(self._steps, share, text)
        return parts

    def __repr__(self) -> str:
        return f"{deck_name(self._deck)}: {say('puzzles.mine.title')}"
