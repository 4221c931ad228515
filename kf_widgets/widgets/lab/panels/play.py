"""The Play panel: what the latest move left unsaid, why a number is what it is, and why a move is forbidden."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from kf_widgets.game.naming import CardName
from kf_widgets.game.player import Player
from kf_widgets.game.reasons import Reason
from kf_widgets.lab.unfolding import unfold
from kf_widgets.lab.why import Explanation, why
from kf_widgets.lab.why_not import MoveVerdict, why_not
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.lab.bench import Bench
from kf_widgets.widgets.lab.panels.base import LabPanel, Message, told
from kf_widgets.widgets.lab.panels.steps import StepsPanel

Answered = TypeVar("Answered", Explanation, MoveVerdict)


class PlayPanel(LabPanel):
    """Its answer also shows beside the `steps`, and is then about the step shown."""

    def __init__(self, bench: Bench, steps: StepsPanel) -> None:
        super().__init__(bench)
        self._steps = steps
        # The question is kept, not its answer, so that the answer follows the language.
        self._question: Callable[[], Explanation | MoveVerdict] | None = None

    @property
    def answer(self) -> Explanation | MoveVerdict | None:
        return self._question() if self._question else None

    def why(self, subject: CardName | Player | None, what: str | None = None) -> Explanation:
        return self._ask(partial(why, self._steps.game_shown(), subject, what))

    def why_not(self, kind: str, card: CardName | None = None, target: CardName | None = None) -> MoveVerdict:
        return self._ask(partial(why_not, self._bench.game, kind, card, target))

    def _ask(self, question: Callable[[], Answered]) -> Answered:
        found = question()
        with self._bench.action():
            if not self._steps.is_open:
                self._bench.show("play")
            self._question = question
        return found

    def dismiss(self) -> None:
        self._question = None

    tab_shown = game_moved = dismiss

    def describe(self) -> Parts:
        parts = self._tab_parts() if self._bench.tab == "play" else {}
        if answer := self.answer:
            parts |= told("lab/answer", answer.parts, title=answer.title, notes=answer.notes)
        return parts

    def _tab_parts(self) -> Parts:
        game = self._bench.game
        numbers = {what: [why(game, each, what).value for each in game.players] for what in ("key_cost", "draw")}
        latest = unfold(game)
        played = any(step.line.kind != "edited" for step in latest.steps)
        return {"lab/numbers": numbers} | told("lab/latest", latest.silences, notes=latest.notes if played else ())

    def spotlight(self) -> list[int]:
        parts = answer.parts if (answer := self.answer) else ()
        return [each.by for each in parts if isinstance(each, Reason) and each.by]

    def receive(self, message: Message) -> bool:
        if message.get("do") != "why":
            return False
        self.why(**message.get("with", {}))
        return True
