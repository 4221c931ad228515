"""The half of `Board` that only shows: it follows a game and its own traits, and describes what to draw."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from traitlets import Any as AnyTrait
from traitlets import Bool, Bunch, Instance, List, observe, validate

from kf_widgets import guide as guides
from kf_widgets.engine.stats import KEYS_TO_WIN
from kf_widgets.game.game import Frame, Game
from kf_widgets.game.offers import offers
from kf_widgets.game.reasons import Reason
from kf_widgets.game.sight import Sight
from kf_widgets.game.table import Table
from kf_widgets.game.text_form import table_text
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.board.scene import LogEnd, Scene, Snapshot, decider, scene_of
from kf_widgets.widgets.board.table_parts import (
    CardParts,
    choice_parts,
    log_parts,
    offer_parts,
    table_parts,
    word_parts,
)
from kf_widgets.widgets.cards.card_parts import rule_parts

LAST_MOVES = {("end",): "nothing_left", ("tide", "end"): "only_tide"}


class TableView(BaseWidget):
    module = "board.js"

    game = Instance(Game)
    viewer = AnyTrait(0)
    reveal = Bool(False)
    locked = Bool(False, help="The table can be looked at, but takes no move, undo or redo. The guide still works.")
    frame = AnyTrait(None, help="Drawn in place of the live game: an index into `game.frames()`, or a `Snapshot`.")
    spotlight: List[int | str] = List(help='Card handles and parts of the table, such as "keys", to point at.')
    guide = AnyTrait(None, help="A `Guide`, or None.")

    def __init__(self, game: Game, **traits: Any) -> None:
        if not isinstance(game, Game):
            raise KeyForgeError(say("board.errors.not_a_game", name=shortened(game)))
        # A click counts only at the current revision. `position` and `game` tell the page what to animate.
        self._counts = {"revision": 0, "position": 0, "game": 0}
        self._notice: Parts | None = None
        self._notices = 0
        self._log_end = LogEnd()
        self._cards = CardParts()
        super().__init__(game=game, _module=self.module, **traits)

    # Messages on the table

    def dismiss(self) -> None:
        """Take away the message about a refusal or an error."""
        self._notice = None
        self._redraw()

    @property
    def notice(self) -> str | None:
        """The refusal or the error that the board is showing."""
        return " ".join(line["text"] for line in self._notice["lines"]) if self._notice else None

    def _show(self, kind: str, reasons: Sequence[Reason], details: str | None = None) -> None:
        self._notices += 1
        lines = [{"text": reason.text, "rule": reason.rule} for reason in reasons]
        blamed = [reason.by for reason in reasons if reason.by]
        self._notice = {"number": self._notices, "kind": kind, "lines": lines, "cards": blamed, "details": details}
        self._redraw()

    # Who sees and who moves

    @property
    def _seat(self) -> int:
        return decider(self.game) if self.viewer is None else int(self.viewer)

    @property
    def _frozen(self) -> bool:
        return self.locked or self.frame is not None

    @property
    def _plays_decider(self) -> bool:
        return self.reveal or self._seat == decider(self.game)

    def _sight(self) -> Sight:
        moment = self.game.moment
        return Sight(moment.state, self._seat, self.reveal, moment.question)

    # Following the game and the traits

    @validate("viewer")
    def _valid_viewer(self, proposal: Bunch) -> Any:
        if proposal.value not in (0, 1, None):
            raise KeyForgeError(say("board.errors.viewer", viewer=shortened(repr(proposal.value))))
        return proposal.value

    @validate("guide")
    def _valid_guide(self, proposal: Bunch) -> Any:
        return None if proposal.value is None else guides.completed(proposal.value)

    @validate("frame")
    def _valid_frame(self, proposal: Bunch) -> int | Snapshot | None:
        count = len(self.game.moment.story)
        match proposal.value:
            case None:
                return None
            case int(index) if -count <= index < count:
                return index % count
            case Frame(line, table):
                return Snapshot(table, (line,))
            case (Table() as table, log):
                return Snapshot(table, tuple(log))
        raise KeyForgeError(say("board.errors.frame", frame=shortened(repr(proposal.value)), n=count))

    @observe("game", "viewer", "reveal", "locked", "frame", "guide")
    def _trait_changed(self, change: Bunch) -> None:
        if self.comm is None:
            return
        if change.name == "game":
            change.old.unobserve(self._game_moved, "moment")
            change.new.observe(self._game_moved, "moment")
            self._counts["game"] += 1
            self._game_moved()
        else:
            self._counts["revision"] += 1
            self._counts["position"] += change.name != "guide"
            self._redraw()

    @observe("spotlight")
    def _spotlight_changed(self, _change: Bunch) -> None:
        self._redraw()

    def _game_moved(self, _change: object = None) -> None:
        with self.hold_sync():
            self._counts["revision"] += 1
            self._counts["position"] += 1
            self._notice = None
            if isinstance(self.frame, int):
                self.frame = None

    def _language_changed(self, change: object) -> None:
        self._notice = None
        super()._language_changed(change)

    def _subscribe(self) -> None:
        super()._subscribe()
        self.game.observe(self._game_moved, "moment")

    def _unsubscribe(self) -> None:
        super()._unsubscribe()
        self.game.unobserve(self._game_moved, "moment")

    # Drawing

    def _scene(self) -> Scene:
        return scene_of(self.game, self._seat, self.reveal, self.frame, self._log_end)

    def _prompt(self, scene: Scene) -> str:
        game, table = self.game, scene.table
        if self.frame is not None:
            return scene.lines[-1].text if scene.lines else ""
        if table.winner is not None:
            winner = table.sides[table.winner]
            return say(
                "board.prompt.won" if winner.keys == KEYS_TO_WIN else "board.prompt.won_otherwise", name=winner.name
            )
        name = table.sides[decider(game)].name
        if not self._plays_decider:
            return say("board.prompt.waiting", name=name)
        if self.locked:
            return say("board.prompt.guided" if self.guide else "board.prompt.locked")
        task = LAST_MOVES.get(tuple(move.kind for move in game.legal_moves()), game.step)
        prompt = game.choice.prompt if game.choice else say(f"board.prompt.{task}")
        in_own_seat = self.viewer == decider(game) or (self.viewer is None and not any(game.seating.names))
        return prompt if in_own_seat else say("board.prompt.named", name=name, prompt=prompt)

    def describe(self) -> Parts:
        game, scene = self.game, self._scene()
        parts = word_parts() | table_parts(scene.table, self._cards)
        parts |= log_parts(scene.lines, scene.total - len(scene.lines))
        if not self._frozen and self._plays_decider and game.winner is None:
            parts |= choice_parts(game.choice, parts) if game.choice else offer_parts(offers(game.moment), game.step)
        parts["status"] = {
            **self._counts,
            "prompt": self._prompt(scene),
            "fresh": scene.total - scene.fresh,
            "can_undo": game.can_undo and not self._frozen,
            "can_redo": game.can_redo and not self._frozen,
            "spotlight": list(self.spotlight),
        }
        for name, panel, lines in (("guide", self.guide, "paragraphs"), ("notice", self._notice, "lines")):
            if panel:
                parts |= {name: panel} | rule_parts(line["rule"] for line in panel[lines])
        return parts

    def __repr__(self) -> str:
        choice = self.game.choice if self.frame is None and self._plays_decider else None
        return table_text(self._scene().table, choice.prompt if choice else None)
