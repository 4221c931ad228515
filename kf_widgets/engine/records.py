"""What goes in and out of the engine: moves, choices, refusals and events."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any, Literal, NamedTuple

from kf_widgets.engine.abilities import Aspect
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ActiveAbility
from kf_widgets.engine.state import State

MoveKind = Literal["house", "play", "discard", "reap", "fight", "action", "unstun", "end", "tide", "prophecy"]


class Move(NamedTuple):
    kind: MoveKind
    card: Card | None = None
    house: str | None = None

    @property
    def subject(self) -> str | None:
        """The id of the card, the house, or None."""
        return self.card.id if self.card else self.house

    def __repr__(self) -> str:
        return f"<{self.kind} {self.subject}>" if self.subject else f"<{self.kind}>"


class Refusal(NamedTuple):
    """Why something is not allowed: a reason that the catalogue can word, the rule, and the card that forbids it."""

    reason: str
    rule: str
    by: Card | None = None
    amount: int = 0


class Spot(NamedTuple):
    """A place in a battleline: before the creature that is now at `slot`."""

    side: int
    slot: int


class AskingAbility(NamedTuple):
    """The ability that asks a question, and whom it means by "you" and which cards by `IT` as it does."""

    ability: Any
    you: int
    it: Sequence[Card]


class Round(NamedTuple):
    """A later round of a repeated effect. `starts` says how many answers had been given as each round began."""

    starts: tuple[int, ...]
    state: State  # as this round began
    memory: Hashable  # all else on which it depends


class Question(NamedTuple):
    """A decision that a move is waiting for.

    An answer is a card, a `Spot`, a `Trigger`, a number, a house or a word such as "yes". The first `distinct` answers
    reach every result; the rest only reach the same ones in another order, so a search can leave them out.
    """

    purpose: str
    rule: str
    player: int
    answers: Sequence[Any]
    distinct: int
    source: Card | None
    amount: int = 0
    picked: Sequence[Card] = ()
    opened_after: int | None = None  # for an order of abilities: how many answers came before their window opened
    effects: Sequence[Any] = ()  # for a "choose one": what each answer does; for a "may": itself
    asker: AskingAbility | None = None
    round: Round | None = None


class Contribution(NamedTuple):
    """What one thing adds to a number. `what` is the name of a base, "change", "set" or "not_below_zero"."""

    what: str
    amount: int
    source: ActiveAbility | None = None
    aspect: Aspect | None = None  # the number that the source changes
    card: Card | None = None  # whose number it is, unless it is a player's


Ledger = list[Contribution] | None

EVERYONE, NOBODY = -1, -2


class Event(NamedTuple):
    """Something that happened. `cause` is the card whose ability did it, and `seen_by` who may know its `cards`."""

    kind: str
    rule: str
    player: int
    cards: Sequence[Card] = ()
    amount: int = 0
    other: Card | None = None
    detail: Any = None
    cause: Card | None = None
    seen_by: int = EVERYONE
    ledger: Ledger = None  # what made its numbers so, where a card may have changed them

    @property
    def card(self) -> Card | None:
        return self.cards[0] if self.cards else None
