"""The half of `Lab` that holds its panels, passes clicks to them and draws them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

from kf_widgets.engine.cards import Card
from kf_widgets.game.game import Game
from kf_widgets.game.reasons import Reason
from kf_widgets.game.text_form import table_text
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.board.board import Board
from kf_widgets.widgets.board.scene import Scene
from kf_widgets.widgets.lab.bench import Bench, Remark, opened
from kf_widgets.widgets.lab.panels.base import told, word_parts
from kf_widgets.widgets.lab.panels.build import BuildPanel
from kf_widgets.widgets.lab.panels.kept import KeptPanel
from kf_widgets.widgets.lab.panels.play import PlayPanel
from kf_widgets.widgets.lab.panels.results import ResultsPanel
from kf_widgets.widgets.lab.panels.share import SharePanel
from kf_widgets.widgets.lab.panels.steps import StepsPanel
from kf_widgets.widgets.lab.panels.timeline import TimelinePanel


class LabView(Board):
    module = "lab.js"

    def __init__(self, game: Game | None = None, *, kept: bool = False) -> None:
        own = opened(game)
        self._set_up(own, "build" if game is None else "play")
        if game is None:
            self._bench.editor.follow()
        super().__init__(own, viewer=0, reveal=True)
        if kept:
            with self.hold_sync():
                self._kept.keep_as_the_pages(resume=game is None)
                self._bench.show_what_fits()

    @classmethod
    def of_kept_table(cls, table_id: str) -> Self:
        lab = cls()
        with lab.hold_sync():
            lab._kept.open(table_id)
            lab._bench.show_what_fits()
        return lab

    @classmethod
    def of_link(cls, code: str) -> Self:
        lab = cls()
        try:
            lab._share.load_link(code)
        except KeyForgeError as error:
            lab.close()
            raise KeyForgeError(say("lab.link.refused", cause=error)) from None
        return lab

    def on_leaving(self, leave: Callable[[], None]) -> None:
        """A lab that is visited closes with its sheet, so the work done in it is kept."""
        super().on_leaving(leave)
        self._kept.keep()

    def _set_up(self, game: Game, tab: str) -> None:
        bench = self._bench = Bench(game, tab, self._drawing, self._tab_shown, self.send)
        self._build = BuildPanel(bench)
        self._steps = StepsPanel(bench)
        self._play = PlayPanel(bench, self._steps)
        self._results = ResultsPanel(bench)
        self._timeline = TimelinePanel(bench)
        self._share = SharePanel(bench, self._build.open)
        self._kept = KeptPanel(bench)
        self._panels = (self._build, self._steps, self._play, self._results, self._timeline, self._share, self._kept)

    @property
    def tab(self) -> str:
        return self._bench.tab

    def show(self, tab: str) -> None:
        """Open a panel: "build", "play", "steps", "timeline" or "share"."""
        self._bench.show(tab)

    @property
    def message(self) -> str | None:
        """What the lab says about the last action, such as how the rules settled an edit."""
        remark = self._bench.remark
        return " ".join([*([line.text for line in remark.lines] if remark else []), *self._kept.news]) or None

    def dismiss(self) -> None:
        """Close the answer and the message."""
        with self._bench.action():
            self._play.dismiss()
            super().dismiss()

    # Clicks

    def _receive(self, message: dict[str, Any]) -> None:
        # The panels' messages name what they mean, so one sent a moment early still holds.
        super()._receive({"revision": self._counts["revision"], **message})

    def _dispatch(self, message: dict[str, Any]) -> None:
        match message:
            case {"do": "show", "with": {"tab": tab}}:
                self.show(tab)
            case {"do": "dismiss"}:
                self.dismiss()
            case _ if not any(panel.receive(message) for panel in self._panels):
                super()._dispatch(message)

    def _refuse(self, kind: str, card: Card | None, house: str | None, reasons: Sequence[Reason]) -> bool:
        if kind == "choose" and card is None:
            return super()._refuse(kind, card, house, reasons)
        self._play.why_not(kind, card or house)
        return False

    def _show(self, kind: str, reasons: Sequence[Reason], details: str | None = None) -> None:
        if details:
            return super()._show(kind, reasons, details)
        with self._bench.action():
            self._bench.remark = Remark("refused", reasons)
        return None

    # Drawing

    @contextmanager
    def _drawing(self) -> Iterator[None]:
        with self.hold_sync():
            self._counts["revision"] += 1
            yield

    def _redraw(self) -> None:
        # Saving comes after drawing, so that no click waits for the disk.
        with self._lock:
            super()._redraw()
            if not self._holding_sync and self._kept.save():
                super()._redraw()

    def _tab_shown(self, before: str) -> None:
        self._counts["position"] += "steps" in (before, self.tab)
        for panel in self._panels:
            panel.tab_shown()

    def _game_moved(self, _change: object = None) -> None:
        with self.hold_sync():
            if self.game is not self._bench.game:
                self._set_up(self.game, self.tab)
            self._bench.remark = None
            for panel in self._panels:
                panel.game_moved()
            super()._game_moved()

    def _language_changed(self, change: object) -> None:
        self._bench.remark = None
        super()._language_changed(change)

    @property
    def _frozen(self) -> bool:
        return self._steps.is_open

    def _scene(self) -> Scene:
        return self._steps.scene(super()._scene())

    def _prompt(self, scene: Scene) -> str:
        return self._steps.prompt(scene) or self._build.prompt() or super()._prompt(scene)

    def describe(self) -> Parts:
        game, remark = self.game, self._bench.remark
        can_undo = game.can_undo or self._bench.branches.can_return or bool(remark and remark.undo)
        parts: Parts = super().describe() | word_parts(self.game.seating.numbered) | {"lab/tab": self.tab}
        parts["status"] |= {"can_undo": can_undo, "can_redo": game.can_redo}
        if game.step == "forge" and "buttons" in parts:
            parts["buttons"] = [{"kind": "begin", "subject": None, "label": say("lab.labels.begin"), "refusals": []}]
        for panel in self._panels:
            parts |= panel.describe()
            parts["status"]["spotlight"] += panel.spotlight()
        if remark:
            parts |= told("lab/message", remark.lines, tone=remark.tone, can_undo=bool(remark.undo))
        return parts

    def __repr__(self) -> str:
        choice, answer = None if self._frozen else self.game.choice, self._play.answer
        table = table_text(self._scene().table, choice.prompt if choice else None)
        lines = [say("lab.labels.title"), self._steps.caption(), table, self.message, repr(answer) if answer else None]
        return "\n".join(filter(None, lines))
