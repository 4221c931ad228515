"""Traits that are read from the game's current moment, and announced once for each decision.

Nothing is stored in them, so a game that nobody observes pays nothing for being observable.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from traitlets import All, Bunch, EventHandler, HasTraits, TraitError, TraitType

from kf_widgets.engine.history import Moment
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

T = TypeVar("T")
Observer = Callable[[Bunch], object]
News = tuple[Observer, Bunch]


class CannotAssign(KeyForgeError, TraitError):
    """The trait can't be given a value, or not in this game."""


class Observable(HasTraits):
    def _now(self) -> Moment:
        raise NotImplementedError

    def _assign(self, name: str, value: Any) -> None:
        raise CannotAssign(say("errors.read_only", name=name))

    def _observers(self, name: str) -> list[Observer]:
        by_type = [self._trait_notifiers.get(key, {}) for key in (name, All)]
        found = [observer for each in by_type for kind in ("change", All) for observer in each.get(kind, ())]
        # A subclass's method under `@observe` is stored unbound.
        return [getattr(self, each.name) if isinstance(each, EventHandler) and each.name else each for each in found]

    def _news(self, before: Moment, after: Moment) -> Iterator[News]:
        """Each change that somebody is observing, once for each observer."""
        for name, trait in self.traits().items():
            if isinstance(trait, Published) and (observers := self._observers(name)):
                old, new = trait.read(self, before), trait.read(self, after)
                if old != new:
                    change = Bunch(name=name, old=old, new=new, owner=self, type="change")
                    yield from ((observer, change) for observer in observers)


class Published(TraitType[T, T], Generic[T]):
    def __init__(self, read: Callable[[Any, Moment], T], help: str) -> None:
        super().__init__(help=help)
        self.read = read
        self.__doc__ = help

    def subclass_init(self, cls: type[HasTraits]) -> None:
        """Instances need no setting up, which keeps a fork cheap."""

    def get(self, obj: HasTraits, cls: type[Any] | None = None) -> T:
        return self.read(obj, obj._now())  # type: ignore[attr-defined]

    if not TYPE_CHECKING:  # the type checker keeps the inherited signatures

        def __get__(self, obj, cls=None):
            """Without the detour through `get`, since a loop of moves reads `choice` and `winner` all the time."""
            return self if obj is None else self.read(obj, obj._now())

    def set(self, obj: HasTraits, value: T) -> None:
        assert isinstance(obj, Observable)
        assert self.name
        if value != self.get(obj):
            obj._assign(self.name, value)
