"""A game's place in its own history: going on, undoing, redoing, forking, and telling observers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from kf_widgets.engine.history import Moment
from kf_widgets.game.traits import Observable, Published
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say


class Timeline(Observable):
    moment: Published[Moment] = Published(lambda _, moment: moment, "An opaque value that changes at every decision.")

    _moment: Moment
    _undone: tuple[Moment, ...] = ()
    _announcing = False

    def _now(self) -> Moment:
        return self._moment

    def _observables(self) -> Sequence[Observable]:
        return (self,)

    @property
    def can_undo(self) -> bool:
        return self._moment.parent is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Take back the last decision. Answers given along with a move, as in `fight(a, b)`, go with it."""
        if self._moment.parent is None:
            raise KeyForgeError(say("errors.nothing_to_undo"))
        self._go(self._moment.parent, (*self._undone, self._moment))

    def redo(self) -> None:
        if not self._undone:
            raise KeyForgeError(say("errors.nothing_to_redo"))
        self._go(self._undone[-1], self._undone[:-1])

    def _twin(self) -> Self:
        twin = type(self).__new__(type(self))
        twin._moment, twin._undone = self._moment, self._undone
        return twin

    def _go(self, moment: Moment, undone: tuple[Moment, ...] = ()) -> None:
        before, self._moment, self._undone = self._moment, moment, undone
        if not self._announcing and any(each._trait_notifiers for each in self._observables()):
            self._announce(before)

    def _announce(self, announced: Moment) -> None:
        """An observer may make a move itself, which is announced after this one. One that fails stops no other."""
        failures = []
        self._announcing = True
        try:
            while announced is not self._moment:
                before, announced = announced, self._moment
                for change in [change for each in self._observables() for change in each._changes(before, announced)]:
                    try:
                        change.owner.notify_change(change)
                    except Exception as failure:
                        failures.append(failure)
        finally:
            self._announcing = False
        if failures:
            raise failures[0]
