"""The Steps panel: the latest move, a step at a time."""

from __future__ import annotations

from kf_widgets.game.game import Game
from kf_widgets.game.positions.fields import Field
from kf_widgets.lab.unfolding import Unfolding, unfold
from kf_widgets.text.language import say
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.board.scene import Scene
from kf_widgets.widgets.cards.card_parts import rule_parts
from kf_widgets.widgets.lab.bench import Bench
from kf_widgets.widgets.lab.panels.base import LabPanel, Line, Message


class StepsPanel(LabPanel):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._step = 0

    @property
    def is_open(self) -> bool:
        return self._bench.tab == "steps"

    @property
    def _last(self) -> int:
        return len(self._bench.game.moment.story)

    def step_to(self, step: int) -> None:
        number = Field(step, "step").number(None, most=self._last)
        with self._bench.action():
            self._bench.show("steps")
            self._step = number

    def tab_shown(self) -> None:
        self._step = 0

    def game_moved(self) -> None:
        self._step = 0

    def game_shown(self) -> Game:
        """The game as the board shows it: at the step, while this panel is open."""
        return unfold(self._bench.game).looking_at(self._step) if self.is_open else self._bench.game

    def scene(self, live: Scene) -> Scene:
        if not self.is_open:
            return live
        unfolding = unfold(self._bench.game)
        lines = [step.line for step in unfolding.steps[: self._step]]
        total = live.total - len(unfolding.steps) + self._step
        return Scene(unfolding.table(self._step), lines, total, min(self._step, 1))

    def prompt(self, scene: Scene) -> str | None:
        if not self.is_open:
            return None
        return scene.lines[-1].text if self._step else say("lab.labels.before")

    def caption(self) -> str | None:
        return say("lab.at_step", at=self._step, n=self._last) if self.is_open else None

    def describe(self) -> Parts:
        return _step_parts(unfold(self._bench.game), self._step) if self.is_open else {}

    def receive(self, message: Message) -> bool:
        match message:
            case {"do": "step_to", "with": {"step": step}}:
                self.step_to(step)
            case {"do": "step_by", "steps": int(steps)}:
                self.step_to(max(0, min(self._step + steps, self._last)))
            case _:
                return False
        return True


def _step_parts(unfolding: Unfolding, step: int) -> Parts:
    windows = [
        {
            "id": window.id,
            "title": window.title,
            "rule": window.rule,
            "silences": [{"text": each.text, "rule": each.rule} for each in window.silences],
            "steps": [
                {"number": each.number, "text": each.line.text, "rule": each.line.rule, "effect": each.effect}
                | {"cards": each.line.handles}
                for each in window.steps
            ],
        }
        for window in unfolding.windows
    ]
    lines: list[Line] = [*(each.line for each in unfolding.steps), *unfolding.silences]
    rules = [each.rule for each in unfolding.windows] + [each.rule for each in lines]
    facts = {"title": unfolding.title, "windows": windows, "waiting": unfolding.waiting, "notes": unfolding.notes}
    return {"lab/steps": facts, "lab/step": {"at": step, "of": len(unfolding.steps)}} | rule_parts(rules)
