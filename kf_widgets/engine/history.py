"""A game as a chain of moments, each made from the one before by one decision.

A moment never changes, so undo is a step to its parent, and a fork is one more pointer to it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from kf_widgets.engine.actions import Action, carry_out, merge_stays
from kf_widgets.engine.cards import substituted
from kf_widgets.engine.records import Event
from kf_widgets.engine.run import Run
from kf_widgets.engine.search import one_way
from kf_widgets.engine.situation import GoOn, Situation
from kf_widgets.engine.state import State


class Moment(Situation):
    """A situation that knows how it came about. Its `story` is whole, and earlier moments have `seen` some of it."""

    __slots__ = ("parent", "seen")

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.parent: Moment | None = None
        self.seen = 0

    @property
    def events(self) -> Sequence[Event]:
        """What the latest decision set off."""
        return self.story[self.seen :]

    def _attempt(
        self, before: State, action: Action, answers: tuple[int, ...], verdicts: Sequence[bool], go_on: GoOn | None
    ) -> Self:
        self._legal = None  # a long history stays light
        run = Run(before.copy(), answers, verdicts)
        moment = self.reached_by(run, before, action, carry_out(run, action))
        moment.parent, moment.seen = self, len(self.story) if answers else 0
        return moment

    def caught_up_with(self, ahead: Situation) -> Self:
        """What a look ahead from here has reached within one move, as one decision."""
        assert ahead.action is not None
        moment = self._attempt(ahead.before, ahead.action, ahead.answers, ahead.verdicts, None)
        moment.seen = len(self.story) if self.question else 0
        return moment

    def straight_from(self, earlier: Moment | None) -> Moment:
        """This moment as one decision made at `earlier`, for answers given together. None makes it the first."""
        joined = self._as(Moment)
        joined.parent = earlier
        joined.seen = len(earlier.story) if earlier and earlier.question else 0
        return joined

    def lineage(self) -> list[Moment]:
        """The moments from the first to this one."""
        line = [self]
        while line[-1].parent:
            line.append(line[-1].parent)
        return line[::-1]

    def replay(self) -> list[tuple[Event, State]]:
        """The latest action in slow motion: each of its events, with the state just after it."""
        if self.action is None:
            return []
        run = Run(self.before.copy(), self.answers, self.verdicts)
        frames: list[tuple[Event, State]] = []

        def film(event: Event) -> None:
            state = run.state.copy()
            frames.append((substituted(event, merge_stays(state)) if state.later_stays else event, state))

        run.watcher = film
        carry_out(run, self.action)
        return frames

    def given_answers(self) -> list[tuple[Situation, Any]]:
        """Each answer given within the latest action, with the situation in which it was asked for."""
        if self.action is None or not self.answers:
            return []
        numbers = iter(self.answers)
        way = one_way(Situation(self.before), self.action, lambda _: next(numbers, None))
        given = zip(way, self.answers, strict=False)
        return [(asked, asked.question.answers[number]) for asked, number in given if asked.question]
