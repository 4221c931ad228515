"""A move in slow motion: its log lines, grouped into the timing windows in which they happened."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Event
from kf_widgets.engine.state import State
from kf_widgets.engine.visibility import as_seen
from kf_widgets.game.game import Game
from kf_widgets.game.log import LogLine, log_line
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.reasons import Reason
from kf_widgets.game.table import Table
from kf_widgets.lab.decisions import action_label
from kf_widgets.lab.missed_abilities import Frames, gone_too_soon, no_fight_ability
from kf_widgets.lab.step_effects import StepEffect, effect_of
from kf_widgets.lab.timing_windows import NESTING, WINDOWS, windows_of
from kf_widgets.text.language import say
from kf_widgets.text.trust import trust_notes


class WindowStep(NamedTuple):
    """One line of the log. Steps count from 1, and `state` is the game just after this one."""

    number: int
    line: LogLine
    effect: StepEffect
    state: State

    def __repr__(self) -> str:
        mark = "" if self.effect in ("done", "triggered") else f"({say(f'lab.labels.effect.{self.effect}')}) "
        return f"{self.number}. {mark}{self.line!r}"


class Window(NamedTuple):
    """A point in the rules' order of events, and what happened at it. `silences` tell what never came of it."""

    id: str
    title: str
    rule: str
    steps: tuple[WindowStep, ...]
    silences: tuple[Reason, ...]

    def __repr__(self) -> str:
        heading = f"{self.title} [{self.rule}]" if self.rule else self.title
        return "\n".join([heading, *(f"  {each!r}" for each in (*self.steps, *self.silences))])


def _window(name: str, steps: tuple[WindowStep, ...], frames: Frames, resumed: bool, finished: bool) -> Window:
    first, end = steps[0].number - 1, steps[-1].number
    silences: tuple[Reason, ...] = ()
    if name == "leave" and first:
        silences = tuple(gone_too_soon(frames[first - 1][1], frames[first:end]))
    elif name == "blows" and finished:
        silences = tuple(no_fight_ability(frames[:end], frames[end:]))
    title = say(f"lab.windows.{name}")
    return Window(name, say("lab.resumed", window=title) if resumed else title, WINDOWS[name][0], steps, silences)


@dataclass(frozen=True, repr=False)
class Unfolding:
    """`notes` say what it rests on. `waiting` is the question at which a half-made move has stopped."""

    title: str
    windows: tuple[Window, ...]
    waiting: str | None
    notes: tuple[str, ...]
    _game: Game

    @property
    def steps(self) -> list[WindowStep]:
        return [step for window in self.windows for step in window.steps]

    @property
    def silences(self) -> list[Reason]:
        return [each for window in self.windows for each in window.silences]

    def table(self, step: int) -> Table:
        """The table just after a step; 0 is before the move."""
        return self.looking_at(step).table()

    def looking_at(self, step: int) -> Game:
        """A game for questions such as `why`. It can't be played on, since a step is only a part of a move."""
        step = Field(step, "step").number(None, most=len(self.steps))
        state = self.steps[step - 1].state if step else self._game.moment.before
        return Game.at(Moment(state), self._game.seating._replace(viewer=self._game.table().viewer))

    def __repr__(self) -> str:
        waiting = [say("table.question", text=self.waiting)] if self.waiting else []
        return "\n".join([self.title, *map(repr, self.windows), *waiting, *self.notes])


def _resting_on(events: Sequence[Event], viewer: int, reveal: bool) -> list[str]:
    """The trust notes for a run of events."""
    at_work = (event for event in events if event.kind in ("ability", "played", "attacked", "reaped"))
    seen = (as_seen(event, viewer, reveal) for event in at_work)
    cards = [card.id for event in seen for card in (event.card, event.other) if card]
    return trust_notes((event.rule for event in events), cards)


def unfold(game: Game) -> Unfolding:
    """The latest move, step by step: what triggered, in what order, what was prevented, and what did nothing.

    >>> import kf_widgets as kf
    >>> game = kf.scenario(you=["Sir Marrows"], opponent=["Redlock"])
    >>> game.fight("Sir Marrows", "Redlock")
    >>> [window.id for window in unfold(game).windows]
    ['attack', 'blows', 'tagged', 'leave']
    """
    moment, sight = game.moment, game.sight()
    if moment.action is None:
        return Unfolding(say("lab.labels.no_move"), (), None, (), game.fork())
    frames = moment.replay()
    events = [event for event, _ in frames]
    steps = (
        WindowStep(
            number, log_line(event, state.turn, sight.viewer, sight.reveal, sight.numbered), effect_of(event), state
        )
        for number, (event, state) in enumerate(frames, 1)
    )
    windows: list[Window] = []
    finished = moment.question is None and moment.state.winner is None
    for name, group in groupby(zip(windows_of(events), steps, strict=True), key=lambda pair: pair[0]):
        own = tuple(step for _, step in group)
        opener = events[own[0].number - 1]
        resumed = opener.cause is not None and opener.kind != "ability" and name not in NESTING
        windows.append(_window(name, own, frames, resumed, finished))
    notes = tuple(_resting_on(events, sight.viewer, sight.reveal))
    return Unfolding(
        action_label(moment.action), tuple(windows), game.choice.prompt if game.choice else None, notes, game.fork()
    )
