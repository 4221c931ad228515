"""A game's place in its own history: going on, undoing, redoing, forking, and telling observers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from kf_widgets.engine.history import Moment
from kf_widgets.game.announcer import Announcer
from kf_widgets.game.traits import Observable, Published
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say


class Timeline(Observable):
    moment: Published[Moment] = Published(lambda _, moment: moment, "An opaque value that changes at every decision.")

    _moment: Moment
    undone: tuple[Moment, ...] = ()
    _announcer: Announcer | None = None

    def _now(self) -> Moment:
        return self._moment

    def _observables(self) -> Sequence[Observable]:
        return (self,)

    @property
    def can_undo(self) -> bool:
        return self._moment.parent is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    def undo(self) -> None:
        """Take back the last decision. Answers given along with a move, as in `fight(a, b)`, go with it."""
        latest = self.moment_to_decide()
        if latest.parent is None:
            raise KeyForgeError(say("errors.nothing_to_undo"))
        self.move_to(latest.parent, (*self.undone, latest))

    def redo(self) -> None:
        self.moment_to_decide()
        if not self.undone:
            raise KeyForgeError(say("errors.nothing_to_redo"))
        self.move_to(self.undone[-1], self.undone[:-1])

    def _twin(self) -> Self:
        twin = type(self).__new__(type(self))
        twin._moment, twin.undone = self._moment, self.undone
        return twin

    def moment_to_decide(self) -> Moment:
        """The moment from which to decide. If an observer is deciding, the others first hear of the last decision."""
        if self._announcer:
            self._announcer.catch_up()
        return self._moment

    def move_to(self, moment: Moment, undone: tuple[Moment, ...] = ()) -> None:
        before, self._moment, self.undone = self._moment, moment, undone
        news = [call for each in self._observables() if each._trait_notifiers for call in each._news(before, moment)]
        if self._announcer:
            self._announcer.waiting += news
        elif news:
            self._announcer = Announcer(news)
            try:
                self._announcer.tell_everyone()
            finally:
                self._announcer = None
