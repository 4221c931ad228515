"""Traits that are read from the game's current moment, and announced once for each decision.

Nothing is stored in them, so a game that nobody observes pays nothing for being observable.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from traitlets import Bunch, HasTraits, TraitError, TraitType

from kf_widgets.engine.history import Moment
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

T = TypeVar("T")


class CannotAssign(KeyForgeError, TraitError):
    """The trait can't be given a value, or not in this game."""


class Observable(HasTraits):
    def _now(self) -> Moment:
        raise NotImplementedError

    def _assign(self, name: str, value: Any) -> None:
        raise CannotAssign(say("errors.read_only", name=name))

    def _changes(self, before: Moment, after: Moment) -> Iterator[Bunch]:
        """The changes that somebody is observing."""
        observed = self._trait_notifiers
        everything = any(not isinstance(name, str) for name in observed)
        for name, trait in self.traits().items() if observed else ():
            if isinstance(trait, Published) and (everything or name in observed):
                old, new = trait.read(self, before), trait.read(self, after)
                if old != new:
                    yield Bunch(name=name, old=old, new=new, owner=self, type="change")


class Published(TraitType[T, T], Generic[T]):
    def __init__(self, read: Callable[[Any, Moment], T], help: str) -> None:
        super().__init__(help=help)
        self.read = read
        self.__doc__ = help

    def subclass_init(self, cls: type[HasTraits]) -> None:
        """Instances need no setting up, which keeps a fork cheap."""

    def get(self, obj: HasTraits, cls: type[Any] | None = None) -> T:
        assert isinstance(obj, Observable)
        return self.read(obj, obj._now())

    def set(self, obj: HasTraits, value: T) -> None:
        assert isinstance(obj, Observable)
        assert self.name
        if value != self.get(obj):
            obj._assign(self.name, value)
