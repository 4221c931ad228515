"""Reading values that a user wrote, with errors that say where the fault is."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NoReturn, TypeVar

from kf_widgets.text.errors import KeyForgeError, UnknownName
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, shortened

T = TypeVar("T")

MOST_ENTRIES = 1000
LARGEST_NUMBER = 1_000_000_000


class Field:
    """A value, and the path by which it was reached."""

    def __init__(self, value: Any, where: str) -> None:
        self.value = value
        self.where = where

    def fail(self, problem: str, **values: object) -> NoReturn:
        values.setdefault("value", shortened(self.value))
        problem = say(f"errors.position.{problem}", **values)
        raise KeyForgeError(say("errors.position.at", where=self.where, problem=problem))

    def __getitem__(self, name: str) -> Field:
        if not isinstance(self.value, Mapping):
            self.fail("not_a_mapping")
        return Field(self.value.get(name), f"{self.where}.{name}")

    def only(self, names: Collection[str]) -> None:
        """A misspelt name must not be dropped in silence."""
        if not isinstance(self.value, Mapping):
            self.fail("not_a_mapping")
        for name in self.value:
            if name not in names:
                self.fail("unknown_field", value=shortened(name), allowed=", ".join(names))

    @property
    def given(self) -> bool:
        return self.value is not None

    def __iter__(self) -> Iterator[Field]:
        return iter(self.items(MOST_ENTRIES))

    def items(self, most: int) -> list[Field]:
        if self.value is None:
            return []
        if not isinstance(self.value, list | tuple):
            self.fail("not_a_list")
        if len(self.value) > most:
            self.fail("too_many", most=most)
        return [Field(value, f"{self.where}[{at}]") for at, value in enumerate(self.value)]

    def number(self, default: int | None = 0, least: int = 0, most: int = LARGEST_NUMBER) -> int:
        value = default if self.value is None else self.value
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
            self.fail("not_a_number", least=least, most=most)
        return value

    def player(self, default: int | None = None) -> int:
        return self.number(default, most=1)

    def seat(self) -> int:
        """A player, as "you" or "opponent" or by number."""
        seats: tuple[str | int, ...] = ("you", "opponent", 0, 1)
        return seats.index(self.one_of(seats)) % 2

    def flag(self) -> bool:
        if self.value not in (None, True, False):
            self.fail("not_a_flag")
        return bool(self.value)

    def one_of(self, allowed: Collection[T], default: T | None = None) -> T:
        value = default if self.value is None else self.value
        for each in allowed:
            if each == value:
                return each
        self.fail("not_one_of", allowed=listed((f'"{each}"' for each in allowed), "or"))

    def named(self, find: Callable[[Any], T]) -> T:
        try:
            return find(self.value)
        except UnknownName as error:
            raise UnknownName(say("errors.position.at", where=self.where, problem=error)) from None
