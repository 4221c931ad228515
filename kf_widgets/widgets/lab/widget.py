"""`Lab`: a board on which a position is built, played and questioned. Every click has a method that does the same."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from kf_widgets.engine.cards import Card
from kf_widgets.game.game import Game
from kf_widgets.game.naming import Answer, CardName
from kf_widgets.game.player import Player
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.reasons import Reason
from kf_widgets.game.search_progress import MOST_PATHS
from kf_widgets.game.text_form import table_text
from kf_widgets.lab.branches import Branches, action_label, is_empty
from kf_widgets.lab.outcomes import Outcomes, outcomes
from kf_widgets.lab.unfolding import Unfolding, unfold
from kf_widgets.lab.why import Explanation, why
from kf_widgets.lab.why_not import MoveVerdict, verdict
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.board.scene import Scene
from kf_widgets.widgets.lab import parts as panels
from kf_widgets.widgets.lab.outcomes_view import OutcomesView
from kf_widgets.widgets.lab.sharing import Sharing


class _Results(OutcomesView):
    """Never opened as a widget of its own: its parts travel inside the lab's."""

    def __init__(self, found: Outcomes, on_continue: Callable[[Game], object]) -> None:
        super().__init__(found, on_continue)
        self.layout.close()

    def open(self) -> None:
        pass


class Lab(Sharing):
    """Build with `add`, `put`, `change`, `set_side` and `set_turn`; play with `move` and `choose`, or on `game`; ask
    with `why`, `why_not`, `outcomes` and `steps`; go back with `go_to`; keep with `code` and `save`.
    """

    module = "lab.js"

    def __init__(self, game: Game | None = None) -> None:
        # The question is kept, not its answer, so that the answer follows the language.
        self._question: Callable[[], Explanation | MoveVerdict] | None = None
        self._outcomes: OutcomesView | None = None
        self._searches = 0
        self._step = 0
        super().__init__(game)

    # Playing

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

    def _refuse(self, kind: str, card: Card | None, house: str | None, reasons: Sequence[Reason]) -> bool:
        if kind == "choose" and card is None:
            return super()._refuse(kind, card, house, reasons)
        self.why_not(kind, card or house)
        return False

    # Asking

    def show(self, tab: str) -> None:
        """Open a panel: "build", "play", "steps", "timeline" or "share"."""
        with self.hold_sync():
            super().show(tab)
            self._question, self._step = None, 0

    @property
    def answer(self) -> Explanation | MoveVerdict | None:
        """The answer that the panel shows."""
        return self._question() if self._question else None

    def dismiss(self) -> None:
        """Close the answer and the message."""
        with self._action():
            self._question = None
            super().dismiss()

    def why(self, subject: CardName | Player | None, what: str | None = None) -> Explanation:
        """Explain a card's "power", "armor" or "keywords", or the "key cost" or "cards drawn" of "you" or "opponent".

        While stepping through a move, it explains the number at that step.
        """
        game = unfold(self.game).looking_at(self._step) if self._frozen else self.game
        found = why(game, subject, what)
        self._ask(lambda: why(game, subject, what))
        return found

    def why_not(self, kind: str, card: CardName | None = None, target: CardName | None = None) -> MoveVerdict:
        """Every reason against a move, as in `why_not("fight", "Troll", "Umbra")`; "choose" asks about an answer."""

        def judged() -> MoveVerdict:
            game = self.game
            reasons = game.why_not(kind, card, target)
            if kind == "choose":
                assert card is not None
                named = self._named(card)
                return verdict(game.moment.state, say("lab.target", card=named.title), reasons, named.handle)
            move = game.named_move(kind, card)
            label = action_label(move) + ("" if target is None else f" → {self._named(target).title}")
            return verdict(game.moment.state, label, reasons, move.card.handle if move.card else None)

        found = judged()
        self._ask(judged)
        return found

    def _ask(self, question: Callable[[], Explanation | MoveVerdict]) -> None:
        with self._action():
            if not self._frozen:
                self.show("play")
            self._question = question

    def outcomes(self, kind: str = "choose", card: CardName | None = None, limit: int = MOST_PATHS) -> Outcomes:
        """Show every result of a move, or by default of the open question, under the board."""

        def progress(paths: int, share: float) -> None:
            self.send({"progress": say("lab.searching", n=paths, percent=round(100 * share))})

        found = outcomes(self.game, kind, card, limit=limit, progress=progress)
        with self._action():
            self._outcomes = _Results(found, lambda game: self.game.move_to(game.moment))
            self._searches += 1
        return found

    def go_on(self, result: int) -> None:
        """Continue from one of the results that `outcomes` shows, counted from 0. Each is a line of its own."""
        view = self._outcomes
        if view is None:
            raise KeyForgeError(say("lab.refused.no_outcomes"))
        with self.hold_sync():
            view.go_on(Field(result, "result").number(None, most=len(view._outcomes) - 1))
            self._outcomes = view
            self.show("play")

    def close_outcomes(self) -> None:
        with self._action():
            self._outcomes = None

    def steps(self) -> Unfolding:
        """Open the latest move at its start, to step through, and give its timing windows."""
        self.show("steps")
        return unfold(self.game)

    def step_to(self, step: int) -> None:
        """Show the board just after a step of the latest move; 0 is before the move."""
        number = Field(step, "step").number(None, most=len(self.game.moment.story))
        with self.hold_sync():
            self.show("steps")
            self._step = number

    @property
    def timeline(self) -> Branches:
        """Every line of play that has been tried."""
        return self._branches

    def go_to(self, decision: int | None = None, line: int | None = None) -> None:
        """Go to a decision of the timeline, by default the last of its line. Another move there starts a branch."""
        with self._action():
            self._branches.go_to(decision, line)

    # Clicks

    def _receive(self, message: dict[str, Any]) -> None:
        # The panels' messages name what they mean, so one sent a moment early still holds.
        super()._receive({"revision": self._counts["revision"], **message})

    def _dispatch(self, message: dict[str, Any]) -> None:
        match message:
            case {"do": "why" | "outcomes" | "close_outcomes" | "step_to" | "go_to" | "dismiss" as name}:
                getattr(self, name)(**message.get("with", {}))
            case {"do": "step_by", "steps": int(steps)}:
                self.step_to(max(0, min(self._step + steps, len(self.game.moment.story))))
            case {"do": "go_on", "index": index}:
                self.go_on(index)
            case {"do": "more"} if self._outcomes:
                self._outcomes.show_more()
            case _:
                super()._dispatch(message)

    def _show(self, kind: str, reasons: Sequence[Reason], details: str | None = None) -> None:
        if details:
            return super()._show(kind, reasons, details)
        with self._action():
            self._message = ("refused", reasons)
        return None

    # Drawing

    def _game_moved(self, _change: object = None) -> None:
        with self.hold_sync():
            self._question = self._message = self._outcomes = None
            self._step = 0
            super()._game_moved()

    def _language_changed(self, change: object) -> None:
        self._message = None
        super()._language_changed(change)

    @property
    def _frozen(self) -> bool:
        return self._tab == "steps"

    def _scene(self) -> Scene:
        live = super()._scene()
        if not self._frozen:
            return live
        unfolding = unfold(self.game)
        lines = [step.line for step in unfolding.steps[: self._step]]
        total = live.total - len(unfolding.steps) + self._step
        return Scene(unfolding.table(self._step), lines, total, min(self._step, 1))

    def _prompt(self, scene: Scene) -> str:
        if self._frozen:
            return scene.lines[-1].text if self._step else say("lab.labels.before")
        if self._tab == "build" and self.game.step == "main" and not self.game.choice:
            if is_empty(self.game.moment.state):
                return say("lab.empty")
            return say("lab.prompt", house=house_name(self.game.house) if self.game.house else "—")
        return super()._prompt(scene)

    def describe(self) -> Parts:
        game, tab, answer = self.game, self._tab, self.answer
        parts: Parts = super().describe() | panels.word_parts() | {"lab/tab": tab}
        parts["status"] |= {"can_undo": game.can_undo, "can_redo": game.can_redo}
        if game.step == "forge" and "buttons" in parts:
            parts["buttons"] = [{"kind": "begin", "subject": None, "label": say("lab.labels.begin"), "refusals": []}]
        if tab == "build":
            parts |= panels.search_parts(self._wanted) | panels.build_parts(game, self._selected)
            parts["status"]["spotlight"] += [self._selected] if "lab/selected" in parts else []
        elif tab == "play":
            parts |= panels.number_parts(game)
            latest = unfold(game)
            played = any(step.line.kind != "edited" for step in latest.steps)
            parts |= panels.told("lab/latest", latest.silences, notes=latest.notes if played else ())
        elif tab == "steps":
            parts |= panels.step_parts(unfold(game), self._step)
        else:
            parts |= panels.timeline_parts(self._branches) if tab == "timeline" else self._share_parts()
        if answer:
            parts |= panels.told("lab/answer", answer.parts, title=answer.title, notes=answer.notes)
            parts["status"]["spotlight"] += [each.by for each in answer.parts if isinstance(each, Reason) and each.by]
        if self._message:
            parts |= panels.told("lab/message", self._message[1], tone=self._message[0])
        if self._outcomes:
            parts["lab/outcomes"] = self._outcomes.describe() | {"search": self._searches}
        return parts

    def __repr__(self) -> str:
        choice = None if self._frozen else self.game.choice
        step = say("lab.at_step", at=self._step, n=len(self.game.moment.story)) if self._frozen else None
        table = table_text(self._scene().table, choice.prompt if choice else None)
        return "\n".join(
            filter(
                None,
                [say("lab.labels.title"), step, table, self.message, repr(self.answer) if self._question else None],
            )
        )
