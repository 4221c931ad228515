"""What one board shows of a game: the live position or a frame of it, the end of the log, and who may move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Game
from kf_widgets.game.log import LogLine
from kf_widgets.game.table import Table
from kf_widgets.text.language import settings

LOG_LINES = 150


class Snapshot(NamedTuple):
    """A table and the log that led to it, to draw in place of the live game."""

    table: Table
    log: Sequence[LogLine] = ()


class Scene(NamedTuple):
    table: Table
    lines: Sequence[LogLine]
    total: int
    """How long the whole log is; `lines` are its end."""
    fresh: int
    """How many of the last lines tell what has just happened."""


def decider(game: Game) -> int:
    return game.choice.player if game.choice else game.active_player


class LogEnd:
    """The end of a game's log, worked out from that at a nearby moment, so that a move words only its own lines."""

    def __init__(self) -> None:
        self._moment: Moment | None = None
        self._reader: object = None
        self._lines: Sequence[LogLine] = ()
        self._length = 0

    def read(self, game: Game, viewer: int, reveal: bool, last: int) -> tuple[Sequence[LogLine], int]:
        """The `last` lines, and how many there are in all."""
        moment, known = game.moment, self._moment
        length = self._length_at(moment)
        reader = (viewer, reveal, game.seating, settings.language)
        lines: Sequence[LogLine] = ()
        if known and reader == self._reader:
            if moment is known or known.parent is moment:
                lines = self._lines[: max(0, len(self._lines) - (self._length - length))]
            elif moment.parent is known:
                lines = [*self._lines, *game.log_for(viewer, reveal, len(moment.events))]
        if len(lines) < min(last, length):
            lines = game.log_for(viewer, reveal, last)
        # With some to spare for an undo.
        self._moment, self._reader, self._lines, self._length = moment, reader, lines[-2 * last :], length
        return lines[-last:], length

    def _length_at(self, moment: Moment) -> int:
        known = self._moment
        if known and known.parent is moment:
            return self._length - len(known.events)
        length, step = 0, moment
        while step is not known and step.parent:
            length, step = length + len(step.events), step.parent
        return length + (self._length if step is known else len(step.events))


def scene_of(game: Game, viewer: int, reveal: bool, frame: int | Snapshot | None, log: LogEnd) -> Scene:
    if isinstance(frame, Snapshot):
        return Scene(frame.table, frame.log[-LOG_LINES:], len(frame.log), min(1, len(frame.log)))
    latest = len(game.moment.story)
    to_come = 0 if frame is None else latest - frame - 1
    lines, total = log.read(game, viewer, reveal, LOG_LINES + to_come)
    if frame is None:
        return Scene(game.table(viewer, reveal), lines, total, latest)
    return Scene(game.frames(viewer, reveal)[frame].table, lines[: len(lines) - to_come], total - to_come, 1)
