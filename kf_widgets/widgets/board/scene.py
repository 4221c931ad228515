"""What one board shows of a game: the live position or a frame of it, the end of the log, and who may move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Game
from kf_widgets.game.log import LogLine
from kf_widgets.game.table import Table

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


class LogLength:
    """Counts a game's log from the count at a nearby moment, so that a late move costs no more than an early one."""

    def __init__(self) -> None:
        self._moment: Moment | None = None
        self._length = 0

    def at(self, moment: Moment) -> int:
        known = self._moment
        if known and known.parent is moment:
            length = self._length - len(known.events)
        else:
            length, step = 0, moment
            while step is not known and step.parent:
                length, step = length + len(step.events), step.parent
            length += self._length if step is known else len(step.events)
        self._moment, self._length = moment, length
        return length


def scene_of(game: Game, viewer: int, reveal: bool, frame: int | Snapshot | None, lengths: LogLength) -> Scene:
    if isinstance(frame, Snapshot):
        return Scene(frame.table, frame.log[-LOG_LINES:], len(frame.log), min(1, len(frame.log)))
    total, latest = lengths.at(game.moment), len(game.moment.story)
    if frame is None:
        return Scene(game.table(viewer, reveal), game.log_for(viewer, reveal, LOG_LINES), total, latest)
    to_come = latest - frame - 1
    lines = game.log_for(viewer, reveal, LOG_LINES + to_come)
    return Scene(game.frames(viewer, reveal)[frame].table, lines[: len(lines) - to_come], total - to_come, 1)
