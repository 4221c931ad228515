"""The Build panel: finding cards, and editing the position."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from kf_widgets.engine.actions import Edit
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.card_search import CardFilter
from kf_widgets.game.entries import Entry, made_up
from kf_widgets.game.game import Game
from kf_widgets.game.naming import CardName
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.reasons import Reason
from kf_widgets.game.reference import CardFacts
from kf_widgets.game.scenario import scenario
from kf_widgets.lab.branches import is_empty
from kf_widgets.lab.editing import Editor, Seat
from kf_widgets.lab.resuming import editable_state
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.lab.bench import Bench, Remark, opened
from kf_widgets.widgets.lab.panels.base import LabPanel, Message
from kf_widgets.widgets.lab.panels.build_parts import build_parts, found_cards, search_parts

MADE_UP_POWER = 3


class BuildPanel(LabPanel):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._editor = bench.editor
        self._wanted = CardFilter()
        self._selected: int | None = None
        self._unfolded = False

    def search(self, title: str = "", house: str | None = None) -> list[CardFacts]:
        with self._bench.action():
            self._wanted, self._selected = CardFilter().changed(title=title, house=house), None
            self._bench.show("build")
        return found_cards(self._wanted)

    def select(self, card: CardName | None) -> None:
        with self._bench.action():
            self._selected = None if card is None else self._bench.game.find(card).handle
            self._wanted = CardFilter()
            self._bench.show("build")

    def add(self, card: Entry, side: Seat = "you", zone: str | None = None, on: CardName | None = None) -> None:
        with self.editing() as editor:
            self._selected = editor.add(card, side, zone, on)
            self._wanted = CardFilter()

    def put(
        self,
        card: CardName,
        side: Seat | None = None,
        zone: str | None = None,
        on: CardName | None = None,
        at: int | None = None,
    ) -> None:
        """A card that becomes a token creature, or ceases to be one, has another handle and stays selected."""
        with self.editing() as editor:
            handle = editor.put(card, side, zone, on, at)
            self._selected = handle if self._selected == card else self._selected

    @contextmanager
    def editing(self) -> Iterator[Editor]:
        """Make one edit. The bench then says how the rules settled it, or shows the question that they ask."""
        with self._bench.action():
            yield self._editor
            moment = self._bench.game.moment
            if moment.question and isinstance(moment.action, Edit):
                self._bench.show("play")
            self._bench.remark = Remark("settled", self._editor.notes) if self._editor.notes else None

    def begin_turn(self) -> None:
        with self._bench.action():
            self._editor.begin_turn()
            self._bench.show("play")

    def undo(self) -> None:
        with self._bench.action():
            if not self._bench.game.can_undo and self._bench.branches.can_return:
                self._bench.branches.go_back()
            else:
                self._editor.undo()

    def clear(self) -> None:
        with self._bench.action():
            lines, left = len(self._bench.branches), self._bench.branches.line
            self.open(scenario())
            self._editor.follow()
            self._bench.show("build")
            if len(self._bench.branches) > lines:
                self._bench.remark = Remark("done", [Reason(say("lab.timeline.cleared", n=left), "")])

    def open(self, other: Game) -> None:
        """Go on from another game, as a new line of this one."""
        self._selected, self._wanted = None, CardFilter()
        self._bench.game.seating = opened(other).seating
        self._bench.branches.begin(other.moment)

    def prompt(self) -> str | None:
        """What to say above the table in place of the board's own prompt, if anything."""
        game = self._bench.game
        if self._bench.tab != "build" or game.step != "main" or game.choice:
            return None
        if is_empty(game.moment.state):
            return say("lab.empty")
        return say("lab.prompt", house=house_name(game.house) if game.house else "—")

    def describe(self) -> Parts:
        if self._bench.tab != "build":
            return {}
        return search_parts(self._wanted) | build_parts(self._bench.game, self._selected, self._unfolded)

    def spotlight(self) -> list[int]:
        cards = editable_state(self._bench.game.moment).place if self._bench.tab == "build" else ()
        return [card.handle for card in cards if card.handle == self._selected]

    def receive(self, message: Message) -> bool:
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
            case {"do": "put", "card": card}:
                self.put(card, **arguments)
            case {"do": "remove" | "change" as name, "card": card}:
                with self.editing() as editor:
                    getattr(editor, name)(card, **arguments)
            case {"do": "set_side" | "set_turn" | "set_tide" as name}:
                with self.editing() as editor:
                    getattr(editor, name)(**arguments)
            case {"do": "select", "card": card}:
                self.select(card)
            case {"do": "unfold", "open": bool(unfolded)}:
                with self._bench.action():
                    self._unfolded = unfolded
            case {"do": "search"}:
                self.search(**arguments)
            case {"do": "clear"}:
                self.clear()
            case {"do": "move", "kind": "begin"}:
                self.begin_turn()
            case _:
                return False
        return True

    def _number(self, message: Message, name: str) -> int:
        parts = build_parts(self._bench.game, message.get("card"))
        if card := parts.get("lab/selected"):
            counts = {token: entry["value"] for token, entry in card["tokens"].items()}
            # Quick clicks may go on after a token's last one, and its control, have gone.
            return int((dict.fromkeys(TOKENS, 0) | card | counts | card.get("printed", {}))[name])
        return int(parts["lab/position"]["sides"][message["with"]["side"]][name])
