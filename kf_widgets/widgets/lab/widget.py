"""`Lab`: a board on which a position is built, played and questioned. Every click has a method that does the same."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kf_widgets.game.entries import Entry
from kf_widgets.game.naming import Answer, CardName
from kf_widgets.game.player import Player
from kf_widgets.game.reference import CardFacts
from kf_widgets.game.search_progress import MOST_PATHS
from kf_widgets.lab.branches import Branches
from kf_widgets.lab.editing import Seat
from kf_widgets.lab.outcomes import Outcomes
from kf_widgets.lab.unfolding import Unfolding, unfold
from kf_widgets.lab.why import Explanation
from kf_widgets.lab.why_not import MoveVerdict
from kf_widgets.storage.paths import PathLike
from kf_widgets.widgets.lab.view import LabView


class Lab(LabView):
    """Build with `add`, `put`, `change`, `set_side` and `set_turn`; play with `move` and `choose`, or on `game`; ask
    with `why`, `why_not`, `outcomes` and `steps`; go back with `go_to`; keep with `code` and `save`.
    """

    # Building

    def search(self, title: str = "", house: str | None = None) -> list[CardFacts]:
        """List the cards with these letters in their title, in any language, or all the cards of a house."""
        return self._build.search(title, house)

    def select(self, card: CardName | None) -> None:
        """Open a card's controls in the Build panel; None closes them."""
        self._build.select(card)

    def add(self, card: Entry, side: Seat = "you", zone: str | None = None, on: CardName | None = None) -> None:
        """Bring in a card: a title, or what `kf.placed` or `kf.made_up` gives.

        `side` is "you" or "opponent". `zone` is "play", "hand", "deck", "discard", "archives", "purged" or "under"; by
        default a card goes into play, an action to the hand. `on` is the creature to upgrade, or a card to go under.

        The zone "token" puts the card into play face down, as a token creature, and "upgrades" attaches a creature
        that can be played as an upgrade. A token's title makes one such creature. A prophecy or an Archon power goes
        to that player.
        """
        self._build.add(card, side, zone, on)

    def put(
        self,
        card: CardName,
        side: Seat | None = None,
        zone: str | None = None,
        on: CardName | None = None,
        at: int | None = None,
    ) -> None:
        """Move a card to another `side` or `zone`, as in `add`, or to the place `at` in its row or pile, from 0."""
        self._build.put(card, side, zone, on, at)

    def remove(self, card: CardName) -> None:
        """Take a card out of the position, with all that is on it."""
        with self._build.editing() as editor:
            editor.remove(card)

    def change(self, card: CardName, **changes: Any) -> None:
        """Change a card, as in `change("Troll", damage=2, stunned=True)`.

        The numbers are `damage`, `aember`, `power_counters`, `doom` and `armor_used`; the flags are `exhausted`,
        `stunned` and `attacked` (this turn). Any card has an `owner` and a `house`. A made-up creature also has
        `power`, `armor`, `keywords`, `traits` and `title`.

        The later sets add `warded`, `enraged` and the named counters, such as `growth`; `enhancements`, a list of icons
        and houses; and `face_up`, for a card under another.
        """
        with self._build.editing() as editor:
            editor.change(card, **changes)

    def set_side(self, side: Seat, houses: Sequence[str] | None = None, **numbers: Any) -> None:
        """Set a player's `aember`, `keys`, `chains` or `houses`, as in `set_side("opponent", aember=5)`.

        The later sets add the forged `key_colors`, and the titles of a `token`, `prophecies` and `archon_power`.
        """
        with self._build.editing() as editor:
            editor.set_side(side, houses, **numbers)

    def set_turn(
        self,
        active: Seat | None = None,
        step: str | None = None,
        house: str | None = None,
        first_turn: bool | None = None,
    ) -> None:
        """Set whose turn it is, the `step` ("forge", "house" or "main"), the active `house`, or `first_turn`."""
        with self._build.editing() as editor:
            editor.set_turn(active, step, house, first_turn)

    def set_tide(self, tide: Seat | None) -> None:
        """Make the tide high for "you" or "opponent", or "neutral". With None, the game has no tide."""
        with self._build.editing() as editor:
            editor.set_tide(tide)

    def begin_turn(self) -> None:
        """Play step 1 of a position that is set to "forge"."""
        self._build.begin_turn()

    def clear(self) -> None:
        """Start again from an empty table. What was there stays in the timeline, and `undo` returns to it."""
        self._build.clear()

    # Playing and asking

    def move(self, kind: str, subject: CardName | None = None) -> bool:
        """Try a move for whoever's turn it is, as in `move("reap", "Troll")`. A forbidden one shows why."""
        with self.hold_sync():
            self.show("play")
            return super().move(kind, subject)

    def choose(self, answer: Answer) -> bool:
        """Answer the open question. A forbidden answer shows why, and gives False."""
        with self.hold_sync():
            self.show("play")
            return super().choose(answer)

    def undo(self) -> None:
        """Take back the last move, answer or edit, or the clearing of the table, an opening, or a line's removal."""
        remark = self._bench.remark
        with self._bench.action():
            (remark.undo if remark and remark.undo else self._build.undo)()

    def redo(self) -> None:
        with self.hold_sync():
            self.game.redo()

    @property
    def answer(self) -> Explanation | MoveVerdict | None:
        """The answer that the panel shows."""
        return self._play.answer

    def why(self, subject: CardName | Player | None, what: str | None = None) -> Explanation:
        """Explain a card's "power", "armor" or "keywords", or the "key cost" or "cards drawn" of "you" or "opponent".

        While stepping through a move, it explains the number at that step.
        """
        return self._play.why(subject, what)

    def why_not(self, kind: str, card: CardName | None = None, target: CardName | None = None) -> MoveVerdict:
        """Every reason against a move, as in `why_not("fight", "Troll", "Umbra")`; "choose" asks about an answer."""
        return self._play.why_not(kind, card, target)

    def outcomes(self, kind: str = "choose", card: CardName | None = None, limit: int = MOST_PATHS) -> Outcomes:
        """Show every result of a move, or by default of the open question, under the board."""
        return self._results.search(kind, card, limit)

    def go_on(self, result: int) -> None:
        """Continue from one of the results that `outcomes` shows, counted from 0. Each is a line of its own."""
        self._results.go_on(result)

    def close_outcomes(self) -> None:
        self._results.close()

    # Looking back

    def steps(self) -> Unfolding:
        """Open the latest move at its start, to step through, and give its timing windows."""
        self.show("steps")
        return unfold(self.game)

    def step_to(self, step: int) -> None:
        """Show the board just after a step of the latest move; 0 is before the move."""
        self._steps.step_to(step)

    @property
    def timeline(self) -> Branches:
        """Every line of play that has been tried."""
        return self._bench.branches

    def go_to(self, decision: int | None = None, line: int | None = None) -> None:
        """Go to a decision of the timeline, by default the last of its line. Another move there starts a branch."""
        self._timeline.go_to(decision, line)

    def remove_line(self, line: int | None = None) -> None:
        """Take a line out of the timeline, by default the current one. `undo`, straight after, brings it back."""
        self._timeline.remove_line(line)

    # Sharing

    def code(self) -> str:
        """The position as a short code for a chat."""
        return self.game.code()

    def as_scenario(self) -> str:
        """The `kf.scenario(...)` call that rebuilds the position."""
        return self.game.as_scenario()

    def save(self, path: PathLike | None = None) -> Path:
        """Write the current line of play to a file; by default, to a new one beside the notebook."""
        return self._share.save(path)

    def load(self, source: PathLike) -> None:
        """Open a code or a saved file. What was on the table stays in the timeline."""
        self._share.load(source)
