"""The stuff of declarations: a tree of named terms, which can be inspected and put into words as well as run."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NoReturn

Misreading = Literal["truth", "equality"]


def _refuse(term: Term, how: Misreading) -> NoReturn:
    raise TypeError(f"Python can't test {term!r} for {how}")


class Term:
    # The engine has no texts, so `house_rules` puts a sentence for the user here.
    refuse_misreading: ClassVar[Callable[[Term, Misreading], NoReturn]] = _refuse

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

    if not TYPE_CHECKING:  # the type checker must go on finding these slips in our own cards

        def _misjoined(self, *others):
            return Misjoined("misjoined", self, *others)

        def __bool__(self):
            """Otherwise `a and b` would silently be `b`. Ask `is None` of a term that may be absent."""
            Term.refuse_misreading(self, "truth")

        def __call__(self, *_, **__):
            return Misjoined("called", self)

        __rshift__ = __rrshift__ = __and__ = __rand__ = __or__ = __ror__ = __invert__ = __neg__ = _misjoined
        __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = _misjoined
        __rtruediv__ = __rfloordiv__ = __mod__ = __rmod__ = __pow__ = __xor__ = __lshift__ = _misjoined
        __ge__ = __gt__ = __le__ = __lt__ = _misjoined


class Misjoined(Term):
    """Words with a sign or brackets that don't fit them. It is kept, so that whoever declares the card can say so."""
