"""The kinds of word in which abilities are declared, and the context in which they are read.

The words themselves are in `vocabulary/`.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar, cast

from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.memory import ActiveAbility, Named
from kf_widgets.engine.run import Run
from kf_widgets.engine.sides import Zone
from kf_widgets.engine.state import State
from kf_widgets.engine.term import Misjoined, Term

Joining = TypeVar("Joining", bound=Callable[..., Term])


def _joins_alike(join: Joining) -> Joining:
    """A sign joins two words of one kind. An amount takes a plain number too."""

    @wraps(join)
    def checked(first: Term, second: object) -> Term:
        kind = next(each for each in (Effect, Condition, Cards, Amount) if isinstance(first, each))
        fits = isinstance(second, kind) or (kind is Amount and type(second) is int)
        return join(first, second) if fits else Misjoined("misjoined", first, second)

    return cast("Joining", checked)


class Context:
    """Whose ability is being read, and what its earlier words have picked or done."""

    run: Run  # absent while a constant ability is read, since that changes and asks nothing
    candidate: Card  # the card that a filter, or an amount worked out for each card, is looking at
    player: int  # who did the thing that triggered the ability
    it: Sequence[Card] = ()
    other: Sequence[Card] = ()  # the other creature of a fight
    house: str | None = None
    named: tuple[Named, ...] = ()
    model: Printed | None = None  # of the copies that its lasting effects make
    model_upgrades: tuple[Printed, ...] = ()
    number = 0
    picked: Sequence[Card] = ()  # by all its picks so far
    remembered: Sequence[Card] = ()
    done = 0  # how much the last verb did,
    done_to: Sequence[Card] = ()  # to which cards,
    complete = True  # and whether that was all it was told to do
    destroyed: Sequence[Card] = ()
    looked_at: Sequence[tuple[Card, Zone]] = ()  # and not yet put anywhere
    damaged: Sequence[Card] = ()
    verb = "card"
    may_decline = False
    # Of a replacement that lets its event go ahead, but elsewhere.
    new_card: Card | None = None
    new_shares: Sequence[tuple[Card, int]] = ()
    new_zone: Zone | None = None
    stops_event = False  # of one whose event goes ahead unless it says so

    def __init__(self, state: State, source: ActiveAbility) -> None:
        self.state = state
        self.source = source
        self.card = source.card
        self.you = source.controller
        if source.lasting:
            self.house = source.lasting.house
            self.named = source.lasting.named
            self.number = source.lasting.number

    def did(self, amount: int, complete: bool, cards: Sequence[Card] = ()) -> None:
        self.done, self.complete, self.done_to = amount, complete, cards


class Effect(Term):
    """Something that happens. `a >> b` does one, then the other."""

    def __init__(self, resolve: Callable[[Context], None], name: str, /, *args: Any, **options: Any) -> None:
        super().__init__(name, *args, **options)
        self.resolve = resolve

    @property
    def steps(self) -> tuple[Effect, ...]:
        return self.args if self.name == "then" else (self,)

    @_joins_alike
    def __rshift__(self, following: Effect) -> Effect:
        steps = (*self.steps, *following.steps)

        def in_order(context: Context) -> None:
            for step in steps:
                step.resolve(context)

        return Effect(in_order, "then", *steps)


class Condition(Term):
    """Something that holds or not. Combine with `&`, `|` and `~`."""

    def __init__(self, holds: Callable[[Context], bool], name: str, /, *args: Any, **options: Any) -> None:
        super().__init__(name, *args, **options)
        self.holds = holds

    @_joins_alike
    def __and__(self, other: Condition) -> Condition:
        return Condition(lambda context: self.holds(context) and other.holds(context), "and", self, other)

    @_joins_alike
    def __or__(self, other: Condition) -> Condition:
        return Condition(lambda context: self.holds(context) or other.holds(context), "or", self, other)

    def __invert__(self) -> Condition:
        return Condition(lambda context: not self.holds(context), "not", self)


class Amount(Term):
    """A number worked out when it is needed. Arithmetic gives an amount, and a comparison a condition."""

    def __init__(self, value: Callable[[Context], int], name: str, /, *args: Any, **options: Any) -> None:
        super().__init__(name, *args, **options)
        self.value = value

    def _combine(self, how: Callable[[int, int], int], other: Number) -> Amount:
        return Amount(lambda context: how(self.value(context), number(context, other)), how.__name__, self, other)

    def _compare(self, how: Callable[[int, int], bool], other: Number) -> Condition:
        return Condition(lambda context: how(self.value(context), number(context, other)), how.__name__, self, other)

    @_joins_alike
    def __add__(self, other: Number) -> Amount:
        return self._combine(operator.add, other)

    __radd__ = __add__

    @_joins_alike
    def __sub__(self, other: Number) -> Amount:
        return self._combine(operator.sub, other)

    @_joins_alike
    def __rsub__(self, other: int) -> Amount:
        return Amount(lambda context: other - self.value(context), "sub", other, self)

    @_joins_alike
    def __mul__(self, other: Number) -> Amount:
        return self._combine(operator.mul, other)

    __rmul__ = __mul__

    @_joins_alike
    def __floordiv__(self, other: Number) -> Amount:
        return self._combine(operator.floordiv, other)

    @_joins_alike
    def __mod__(self, other: Number) -> Amount:
        return self._combine(operator.mod, other)

    @_joins_alike
    def at_most(self, other: Number) -> Amount:
        return self._combine(min, other)

    @_joins_alike
    def at_least(self, other: Number) -> Amount:
        return self._combine(max, other)

    @_joins_alike
    def __ge__(self, other: Number) -> Condition:
        return self._compare(operator.ge, other)

    @_joins_alike
    def __gt__(self, other: Number) -> Condition:
        return self._compare(operator.gt, other)

    @_joins_alike
    def __le__(self, other: Number) -> Condition:
        return self._compare(operator.le, other)

    @_joins_alike
    def __lt__(self, other: Number) -> Condition:
        return self._compare(operator.lt, other)

    @_joins_alike
    def equals(self, other: Number) -> Condition:
        return self._compare(operator.eq, other)

    def __eq__(self, other: object) -> bool:
        if other is not self and isinstance(other, int | Amount):
            Term.refuse_misreading(self, "equality")
        return other is self

    __hash__ = Term.__hash__


Number = int | Amount


def number(context: Context, amount: Number) -> int:
    return amount if isinstance(amount, int) else amount.value(context)


class SetTo(Term):
    """In place of a change to a number: it is this, whatever else would change it."""

    def __init__(self, value: Number) -> None:
        super().__init__("set_to", value)
        self.value = value


class FaceChange(Term):
    """What a card counts as, given what it would be otherwise."""

    def __init__(self, change: Callable[[Context, Printed], Printed], name: str, /, *args: Any, **options: Any) -> None:
        super().__init__(name, *args, **options)
        self.change = change


class HouseChange(Term):
    """The houses that a card belongs to, given those that it would otherwise."""

    def __init__(self, change: Callable[[Context, tuple[str, ...]], tuple[str, ...]], name: str, /, *args: Any) -> None:
        super().__init__(name, *args)
        self.change = change


class Players(Term):
    """Who does or gets something, as in `gain(1, OPPONENT)`."""

    def __init__(self, find: Callable[[Context], Sequence[int]], name: str, /, *args: Any) -> None:
        super().__init__(name, *args)
        self.find = find


Test = Callable[[Context, Card], bool]
Find = Callable[[Context], Sequence[Card]]
# Gives those of the cards that pass a test.
Sieve = Callable[[Context, Sequence[Card]], Sequence[Card]]


class Cards(Term):
    """A set of cards. Combine with `&`, `|`, `-` and `~`.

    A set that says where to look (`YOUR_HAND`, `NEIGHBORS`) has a `place`. One that only filters (`CREATURES`) looks
    among the cards in play, unless it is combined with one that has a place.
    """

    def __init__(self, test: Test, place: Find | None, name: str, /, *args: Any, **options: Any) -> None:
        super().__init__(name, *args, **options)
        self.test = test
        self.place = place
        # The parts of the test, which are quicker one after another.
        self.sieves: tuple[Sieve, ...] = (lambda context, cards: [card for card in cards if test(context, card)],)
        self.head_start: Find | None = None  # a quicker way to what the first sieve leaves of the table

    def find(self, context: Context) -> Sequence[Card]:
        if self.place:
            return self.place(context)
        cards = self.head_start(context) if self.head_start else context.state.table()
        for sieve in self.sieves[1:] if self.head_start else self.sieves:
            cards = sieve(context, cards)
        return cards

    def among(self, context: Context, cards: Sequence[Card]) -> Sequence[Card]:
        for sieve in self.sieves:
            cards = sieve(context, cards)
        return cards

    @_joins_alike
    def __and__(self, other: Cards) -> Cards:
        first, second = self.test, other.test
        place, rest = (self.place, other) if self.place else (other.place, self)
        both = Cards(
            lambda context, card: first(context, card) and second(context, card),
            (lambda context: rest.among(context, place(context))) if place else None,
            "and",
            self,
            other,
        )
        both.sieves, both.head_start = self.sieves + other.sieves, self.head_start
        return both

    @_joins_alike
    def __or__(self, other: Cards) -> Cards:
        def both(context: Context) -> Sequence[Card]:
            return list(dict.fromkeys((*self.find(context), *other.find(context))))

        def test(context: Context, card: Card) -> bool:
            return self.test(context, card) or other.test(context, card)

        return Cards(test, both if self.place or other.place else None, "or", self, other)

    def __invert__(self) -> Cards:
        return Cards(lambda context, card: not self.test(context, card), None, "not", self)

    @_joins_alike
    def __sub__(self, other: Cards) -> Cards:
        return self & ~other
