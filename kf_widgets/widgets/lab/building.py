"""The half of `Lab` that builds a position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from kf_widgets.engine.history import Edit
from kf_widgets.game.card_search import CardFilter
from kf_widgets.game.game import Game, Seating
from kf_widgets.game.naming import CardName, find_card
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.reasons import Reason
from kf_widgets.game.reference import CardFacts
from kf_widgets.game.scenario import Entry, made_up, scenario
from kf_widgets.game.table import CardView
from kf_widgets.lab.branches import Branches
from kf_widgets.lab.editing import Editor, Seat
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.widgets.board.board import Board
from kf_widgets.widgets.lab.parts import build_parts, found_cards

TABS = ("build", "play", "steps", "timeline", "share")
MADE_UP_POWER = 3


def opened(game: Game | None) -> Game:
    """A copy that shows every card and may be edited."""
    if not isinstance(game, Game | None):
        raise KeyForgeError(say("board.errors.not_a_game", name=shortened(game)))
    copy = (game or scenario()).fork()
    copy.seating = Seating(copy.seating.names, viewer=0, reveal=True, editable=True)
    return copy


class Building(Board):
    def __init__(self, game: Game | None) -> None:
        self._tab = "build" if game is None else "play"
        self._wanted = CardFilter()
        own = opened(game)
        self._editor = Editor(own, follow=game is None)
        self._branches = Branches(own)
        self._selected: int | None = None
        # What the panel says about the last action: its tone, and its sentences.
        self._message: tuple[str, Sequence[Reason]] | None = None
        super().__init__(own, viewer=0, reveal=True)

    @property
    def message(self) -> str | None:
        """What the lab says about the last action, such as how the rules settled an edit."""
        return " ".join(line.text for line in self._message[1]) if self._message else None

    @property
    def tab(self) -> str:
        return self._tab

    def show(self, tab: str) -> None:
        """Open a panel: "build", "play", "steps", "timeline" or "share"."""
        with self._action():
            was, self._tab = self._tab, Field(tab, "tab").one_of(TABS)
            self._counts["position"] += "steps" in (was, tab)

    def search(self, title: str = "", house: str | None = None) -> list[CardFacts]:
        """List the cards with these letters in their title, in any language, or all the cards of a house."""
        with self._action():
            self._wanted, self._selected = CardFilter().changed(title=title, house=house), None
            self.show("build")
        return found_cards(self._wanted)

    def select(self, card: CardName | None) -> None:
        """Open a card's controls in the Build panel; None closes them."""
        with self._action():
            in_play = self.game.moment.state.in_play
            self._selected = None if card is None else find_card(self._sight(), card, in_play.__contains__).handle
            self._wanted = CardFilter()
            self.show("build")

    def add(self, card: Entry, side: Seat = "you", zone: str | None = None, on: CardName | None = None) -> None:
        """Bring in a card: a title, or what `kf.placed` or `kf.made_up` gives.

        `side` is "you" or "opponent". `zone` is "play", "hand", "deck", "discard", "archives", "purged" or "under"; by
        default a card goes into play, an action to the hand. `on` is the creature to upgrade, or a card to go under.
        """
        with self._edit():
            self._selected = self._editor.add(card, side, zone, on)
            self._wanted = CardFilter()

    def put(
        self,
        card: CardName,
        side: Seat | None = None,
        zone: str | None = None,
        on: CardName | None = None,
        at: int | None = None,
    ) -> None:
        """Move a card to another `side` or `zone`, as in `add`, or to the place `at` in its row or pile, from 0."""
        with self._edit():
            self._editor.put(card, side, zone, on, at)

    def remove(self, card: CardName) -> None:
        """Take a card out of the position, with all that is on it."""
        with self._edit():
            self._editor.remove(card)

    def change(self, card: CardName, **changes: Any) -> None:
        """Change a card, as in `change("Troll", damage=2, stunned=True)`.

        The numbers are `damage`, `aember`, `power_counters`, `doom` and `armor_used`; the flags are `exhausted`,
        `stunned` and `attacked` (this turn). Any card has an `owner` and a `house`. A made-up creature also has
        `power`, `armor`, `keywords`, `traits` and `title`.
        """
        with self._edit():
            self._editor.change(card, **changes)

    def set_side(self, side: Seat, houses: Sequence[str] | None = None, **numbers: int) -> None:
        """Set a player's `aember`, `keys`, `chains` or `houses`, as in `set_side("opponent", aember=5)`."""
        with self._edit():
            self._editor.set_side(side, houses, **numbers)

    def set_turn(
        self,
        active: Seat | None = None,
        step: str | None = None,
        house: str | None = None,
        first_turn: bool | None = None,
    ) -> None:
        """Set whose turn it is, the `step` ("forge", "house" or "main"), the active `house`, or `first_turn`."""
        with self._edit():
            self._editor.set_turn(active, step, house, first_turn)

    def begin_turn(self) -> None:
        """Play step 1 of a position that is set to "forge"."""
        with self.hold_sync():
            self._editor.begin_turn()
            self.show("play")

    def clear(self) -> None:
        """Start again from an empty table. What was there stays in the timeline."""
        with self.hold_sync():
            self._open(scenario())
            self._editor = Editor(self.game, follow=True)
            self.show("build")

    def undo(self) -> None:
        """Take back the last move, answer or edit."""
        with self.hold_sync():
            self._editor.undo()

    def redo(self) -> None:
        with self.hold_sync():
            self.game.redo()

    def _open(self, game: Game) -> None:
        """Go on from another game, as a new line of this one."""
        self._selected, self._wanted = None, CardFilter()
        self._editor = Editor(self.game)
        self.game.seating = opened(game).seating
        self.game.move_to(game.moment)

    @contextmanager
    def _action(self) -> Iterator[None]:
        with self.hold_sync():
            self._counts["revision"] += 1
            self._message = None
            yield

    @contextmanager
    def _edit(self) -> Iterator[None]:
        with self._action():
            yield
            moment = self.game.moment
            if moment.question and isinstance(moment.action, Edit):
                self.show("play")
            self._message = ("settled", self._editor.notes) if self._editor.notes else None

    def _dispatch(self, message: dict[str, Any]) -> None:
        arguments = message.get("with", {})
        # A stepper says by how much, since quick clicks may all have seen the same value.
        for name, by in message.get("by", {}).items():
            arguments = {**arguments, name: max(0, self._number(message, name) + by)}
        match message:
            case {"do": "add", "card": None}:
                # Enter in the search box, perhaps before the page has heard what its last letters found.
                if found := self.search(message["title"], self._wanted.house):
                    self.add(found[0], **arguments)
            case {"do": "add", "card": card}:
                self.add(made_up(MADE_UP_POWER) if card == MADE_UP else card, **arguments)
            case {"do": "put" | "remove" | "change" | "select" as name, "card": card}:
                getattr(self, name)(card, **arguments)
            case {"do": "search" | "show" | "set_side" | "set_turn" | "clear" as name}:
                getattr(self, name)(**arguments)
            case {"do": "move", "kind": "begin"}:
                self.begin_turn()
            case _:
                super()._dispatch(message)

    def _number(self, message: dict[str, Any], name: str) -> int:
        parts = build_parts(self.game, message.get("card"))
        if card := parts.get("lab/selected"):
            return int((card | card.get("printed", {}))[name])
        return int(parts["lab/position"]["sides"][message["with"]["side"]][name])

    def _named(self, card: CardName) -> CardView:
        sight = self._sight()
        return sight.card(find_card(sight, card, sight.state.in_play.__contains__))
