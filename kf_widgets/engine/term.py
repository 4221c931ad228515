"""The stuff of declarations: a tree of named terms, which can be inspected and put into words as well as run."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any


class Term:
    def __init__(self, name: str, *args: Any, **options: Any) -> None:
        self.name = name
        self.args = args
        self.options = options

    def parts(self) -> Iterator[Term]:
        """The terms just inside this one."""
        for part in (*self.args, *self.options.values()):
            yield from (each for each in (part if isinstance(part, tuple) else (part,)) if isinstance(each, Term))

    def walk(self) -> Iterator[Term]:
        """This term and all those inside it, in reading order."""
        yield self
        for part in self.parts():
            yield from part.walk()

    def __repr__(self) -> str:
        parts = [*map(repr, self.args), *(f"{name}={value!r}" for name, value in self.options.items())]
        return f"{self.name}({', '.join(parts)})" if parts else self.name
