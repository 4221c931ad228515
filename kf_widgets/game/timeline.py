"""A game's place in its own history: going on, undoing, redoing, and telling observers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from threading import Lock, get_ident
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from kf_widgets.engine.history import Moment
from kf_widgets.game.announcer import Announcer
from kf_widgets.game.traits import Observable, Published
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.seats import are_numbered

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T", bound="Timeline")


def decision(method: Callable[Concatenate[T, P], None]) -> Callable[Concatenate[T, P], None]:
    """Marks a method that reads the moment, decides and moves on: to other threads, that is one step."""

    @wraps(method)
    def as_one_step(game: T, /, *arguments: P.args, **named: P.kwargs) -> None:
        # A game that has never had an observer has nobody to catch up.
        (game.decide if game._announcer else game.atomically)(method, game, *arguments, **named)

    return as_one_step


class Seating(NamedTuple):
    """How a game is shown and what it allows. With `viewer` None, it is seen by whoever's turn it is."""

    names: tuple[str, str] = ("", "")
    viewer: int | None = None
    reveal: bool = False
    editable: bool = False

    @property
    def numbered(self) -> bool:
        """Whether the players are Player 1 and Player 2, in every text as on the table."""
        return are_numbered(self.names)


class Timeline(Observable):
    moment: Published[Moment] = Published(lambda _, moment: moment, "An opaque value that changes at every decision.")

    seating = Seating()
    _moment: Moment
    undone: tuple[Moment, ...] = ()
    _announcer: Announcer | None = None
    # The thread that is in the middle of a decision.
    _decider: int | None = None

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

    @decision
    def undo(self) -> None:
        """Take back the last decision. Answers given along with a move, as in `fight(a, b)`, go with it."""
        latest = self._moment
        if latest.parent is None:
            raise KeyForgeError(say("errors.nothing_to_undo"))
        self.move_to(latest.parent, (*self.undone, latest))

    @decision
    def redo(self) -> None:
        if not self.undone:
            raise KeyForgeError(say("errors.nothing_to_redo"))
        self.move_to(self.undone[-1], self.undone[:-1])

    def decide(self, step: Callable[P, R], /, *arguments: P.args, **named: P.kwargs) -> R:
        """Make a decision `atomically`. If an observer is making it, the others first hear of the last one."""
        if self._announcer and self._decider != get_ident():
            self._announcer.catch_up()
        return self.atomically(step, *arguments, **named)

    def atomically(self, decide: Callable[P, R], /, *arguments: P.args, **named: P.kwargs) -> R:
        """Let no other thread move the game meanwhile: a click can arrive while a cell is running.

        Observers are told only afterwards. They take their widgets' locks, which a waiting click may be holding.
        """
        thread = get_ident()
        if self._decider == thread:
            return decide(*arguments, **named)
        # Made on first use, which keeps a fork cheap.
        lock = self.__dict__.get("_lock") or self.__dict__.setdefault("_lock", Lock())
        with lock:
            try:
                self._decider = thread
                result = decide(*arguments, **named)
            finally:
                self._decider = None
        if self._announcer:
            self._announcer.tell_everyone()
        return result

    def move_to(self, moment: Moment, undone: tuple[Moment, ...] = ()) -> None:
        if self._decider != get_ident():
            self.atomically(self.move_to, moment, undone)
            return
        before, self._moment, self.undone = self._moment, moment, undone
        for each in self._observables():
            if each._trait_notifiers and (news := list(each._news(before, moment))):
                self._announcer = self._announcer or Announcer()
                self._announcer.waiting += news
