"""`Board`: a game on a table. Every click has a method that does the same."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from kf_widgets import guide as guides
from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Move
from kf_widgets.game.choice import Option
from kf_widgets.game.game import MOVE_KINDS, WITHOUT_A_CARD, Game
from kf_widgets.game.naming import Answer, CardName, find_card
from kf_widgets.game.offers import as_meant, offered_moves
from kf_widgets.game.reasons import Reason, against_answer, against_move
from kf_widgets.game.table import CardView
from kf_widgets.text.errors import IllegalMove, KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import find_house, shortened
from kf_widgets.widgets.board.table_view import TableView


class Attempt(NamedTuple):
    """A forbidden move that the user tried. `kind` is the move's, or "choose" for an answer to the open question."""

    kind: str
    card: CardView | None
    house: str | None
    reasons: Sequence[Reason]


class Board(TableView):
    """Shows `game` as `viewer` (0 or 1; None follows whoever decides) sees it. `reveal` shows and plays both sides."""

    def __init__(self, game: Game, viewer: int | None = 0, reveal: bool = False, **traits: Any) -> None:
        self._guide_callbacks: list[Callable[[str, int | bool | None], object]] = []
        self._refusal_callbacks: list[Callable[[Attempt], object]] = []
        super().__init__(game, viewer=viewer, reveal=reveal, **traits)

    def move(self, kind: str, subject: CardName | None = None) -> bool:
        """Try a move with a card, a house, or nothing ("end", "tide"). A forbidden one shows why, and gives False."""
        self._check_may_move()
        moment = self.game.moment
        known = next((each for each in MOVE_KINDS if each == kind), None)
        if known is None or (known != "house" and (subject is None) != (known in WITHOUT_A_CARD)):
            raise KeyForgeError(say("errors.unknown_move", name=shortened(kind), kinds=", ".join(MOVE_KINDS)))
        if subject is None or known == "house":
            move = Move(known, house=None if subject is None else find_house(subject))
        else:
            offered = offered_moves(moment)
            preferences = (lambda card: Move(known, card) in moment.legal, lambda card: Move(known, card) in offered)
            move = as_meant(moment, Move(known, find_card(self._sight(), subject, *preferences)))
        if reasons := against_move(moment, move):
            return self._refuse(kind, move.card, move.house, reasons)
        self.game.do(move)
        return True

    def choose(self, answer: Answer) -> bool:
        """Answer the open question, as `game.choose` does. A forbidden answer shows why, and gives False."""
        self._check_may_move()
        moment = self.game.moment
        try:
            self.game.choose(answer)
        except IllegalMove as refusal:
            if self.game.moment is not moment:
                raise
            if moment.question and isinstance(answer, CardView | Card | str) and (card := self._card_named(answer)):
                return self._refuse("choose", card, None, against_answer(moment, card))
            return self._refuse("choose", None, None, [Reason(str(refusal), refusal.rule)])
        return True

    def undo(self) -> None:
        self._check_unlocked()
        self.game.undo()

    def redo(self) -> None:
        self._check_unlocked()
        self.game.redo()

    def press(self, id: str) -> None:
        """Press one of the guide's answers or buttons."""
        guides.check_press(self.guide, id)
        self._tell(self._guide_callbacks, id, None)

    def adjust(self, id: str, value: int | bool) -> None:
        """Set one of the guide's steppers or toggles."""
        with self.hold_sync():
            self.guide = guides.adjusted(self.guide, id, value)
            self._tell(self._guide_callbacks, id, value)

    def on_guide(self, callback: Callable[[str, int | bool | None], object]) -> None:
        """Call `callback(id, value)` when the guide is used. For a button or an answer, the value is None."""
        self._guide_callbacks.append(callback)

    def on_refusal(self, callback: Callable[[Attempt], object]) -> None:
        """Call `callback(attempt)` when the user tries a forbidden move or target."""
        self._refusal_callbacks.append(callback)

    def _receive(self, message: dict[str, Any]) -> None:
        if message.get("revision") != self._counts["revision"]:
            return
        self._notice = None
        try:
            self._dispatch(message)
        except KeyForgeError as error:
            self._show("error", [Reason(str(error), getattr(error, "rule", ""))])
        except Exception as error:
            text = say("board.errors.unexpected", error=f"{type(error).__name__}: {error}")
            self._show("error", [Reason(text, "")], traceback.format_exc())

    def _dispatch(self, message: dict[str, Any]) -> None:
        choice = self.game.choice
        match message:
            case {"do": "move", "kind": kind}:
                self.move(kind, message.get("subject"))
            case {"do": "choose", "option": int(number)} if choice:
                self.choose(Option(choice.moment, number, choice.question.answers[number]))
            case {"do": "target", "card": int(handle)}:
                self.choose(find_card(self._sight(), handle))
            case {"do": "undo"}:
                self.undo()
            case {"do": "redo"}:
                self.redo()
            case {"do": "press", "id": id}:
                self.press(id)
            case {"do": "adjust", "id": id, "value": value}:
                self.adjust(id, value)

    def _tell(self, callbacks: Sequence[Callable[..., object]], *arguments: object) -> None:
        with self.hold_sync():
            for callback in list(callbacks):
                callback(*arguments)

    def _refuse(self, kind: str, card: Card | None, house: str | None, reasons: Sequence[Reason]) -> bool:
        self._show("refusal", reasons)
        tried = self._sight().card(card) if card else None
        self._tell(self._refusal_callbacks, Attempt(kind, tried, house, reasons))
        return False

    def _card_named(self, name: CardName) -> Card | None:
        try:
            return find_card(self._sight(), name, self.game.moment.state.in_play.__contains__)
        except KeyForgeError:
            return None

    def _check_unlocked(self) -> None:
        if self._frozen:
            raise KeyForgeError(say("board.errors.locked"))

    def _check_may_move(self) -> None:
        self._check_unlocked()
        if not self._plays_decider:
            raise KeyForgeError(say("board.errors.not_yours"))
