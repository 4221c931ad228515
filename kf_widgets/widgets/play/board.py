"""The board of a match."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

from kf_widgets.guide import Page
from kf_widgets.matches.match import Match
from kf_widgets.storage.folder import users_store
from kf_widgets.storage.store import TentativeStore, after_saving
from kf_widgets.text.language import say
from kf_widgets.widgets.base.base_widget import Parts, Visitable, patch_between
from kf_widgets.widgets.board.paced_board import PacedBoard
from kf_widgets.widgets.board.scene import Scene, Snapshot
from kf_widgets.widgets.board.understudy import Understudy
from kf_widgets.widgets.play.match_parts import match_parts


class MatchBoard(PacedBoard):
    """Shows what its match says, and passes clicks on. `game` takes typed moves too."""

    module = "match.js"

    def __init__(self, match: Match, on_change: Callable[[], object] = lambda: None) -> None:
        self.match, self._on_change, self._answering = match, on_change, False
        # The static site shows a move only once it is saved, since a reload ends its Python at once.
        self._has_previews = not isinstance(users_store(), TentativeStore)
        super().__init__(match.game, **self._from_match())
        match.on_change = self._match_changed
        self.on_tick(match.tick)
        self.on_guide(lambda id, value: match.press(id) if value is None else match.adjust(id, value))

    def page(self) -> Page:
        return self.match.page()

    def press(self, id: str) -> None:
        if any(id == each.id for each in self.match.spare_buttons()):
            self._tell(self._guide_callbacks, id, None)
        else:
            super().press(id)

    def visit(self, where: Visitable | str) -> None:
        """The bot doesn't play on behind the sheet."""
        super().visit(where)
        if self.match.is_bots(self.game.moment) and not self.match.pace.paused:
            self.match.press("pause")

    def describe(self) -> Parts:
        parts: Parts = super().describe() | match_parts(self.match) | {"has_previews": self._has_previews}
        if self.match.covered:
            # Its button is on the cover, which keeps it out of the way of the player who is leaving.
            parts["guide"] = parts["guide"] | {"buttons": []}
        return parts

    def _from_match(self) -> dict[str, Any]:
        match = self.match
        match.game.seating = match.game.seating._replace(names=match.names)
        page, stand_in = self.page(), match.stand_in()
        return {
            "frame": stand_in and Snapshot(*stand_in),
            "viewer": match.viewer,
            "guide": page.guide(match.title),
            "spotlight": list(page.spotlight),
            "delay": match.delay,
        }

    def _match_changed(self) -> None:
        # As one drawing, or the next player's hand would be sent before its cover.
        with self.hold_sync():
            for name, value in self._from_match().items():
                setattr(self, name, value)
        if not self._answering:
            self._follow_up()
        self._on_change()

    def _follow_up(self) -> None:
        self.match.save()
        after_saving(users_store(), self.match.check_move)

    def _on_message(self, widget: object, message: dict[str, Any], buffers: object) -> None:
        """A click is answered first, so that it never waits for the coach or the disk."""
        if message.get("do") == "preview":
            # Whatever goes wrong here does so again at the click, which tells the player.
            with self._lock, suppress(Exception):
                self._preview(message["order"], message["revision"])
            return
        self._answering = True
        try:
            super()._on_message(widget, message, buffers)
        finally:
            self._answering = False
        with self._lock:
            self._follow_up()
        self._on_change()

    @cached_property
    def _understudy(self) -> Understudy:
        return Understudy(self.game)

    def _preview(self, order: dict[str, Any], revision: int) -> None:
        """Tell previews.js how a click would change the table."""
        if revision != self._counts["revision"] or self._frozen:
            return
        rehearsal = self.match.game.rehearsal()
        self._understudy.try_click(self, rehearsal, order)
        if self.match.may_preview(rehearsal.moment):
            patch = patch_between(self._parts, self._understudy.over(self._parts))
            self.send({"preview": {"order": order, "after": self._parts["serial"], **patch}})

    def _prompt(self, scene: Scene) -> str:
        if self.match.covered:
            return say("play.covered", name=self.match.names[self.game.active_player])
        return super()._prompt(scene)

    def _language_changed(self, change: object) -> None:
        with self.hold_sync():
            self._match_changed()
            super()._language_changed(change)
