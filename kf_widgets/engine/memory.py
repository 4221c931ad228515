"""The records that a state is made of, besides its cards and numbers."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import Any, Literal, NamedTuple

from kf_widgets.engine.abilities import ConstantAbility, Label, Occasion
from kf_widgets.engine.cards import Card, Printed

Pile = tuple[Card, ...]
TurnStep = Literal["setup", "forge", "house", "main", "ready", "draw", "over"]
Duration = Literal[
    "this_turn",
    "opponents_next_turn",
    "until_your_next_turn",
    "while_source_in_play",
    "no_end",
    "your_next_turn",
    "through_your_next_turn",
]
# These effects do nothing until their turn begins.
DORMANT: tuple[Duration, ...] = ("opponents_next_turn", "your_next_turn")
# What cards can have in common. See features.py.
Feature = Literal["house", "type", "power", "name", "trait"]
# What a card in play has been through this turn.
Mark = Literal["attacked", "used", "permitted", "spent", "gained_play"]
TurnRecordKind = Literal[
    "chose_house", "prophesied", "played", "played_as_upgrade", "discarded", "used", "used_again", "reaped", "fought",
    "destroyed", "destroyed_in_fight", "stole", "exalted_friendly", "forged", "unforged",
]  # fmt: skip


class Named(NamedTuple):
    """A card's name, a trait or a type that an ability has named."""

    feature: Feature
    value: str


class Lasting(NamedTuple):
    """A constant ability that an effect set up, with the cards and the house that were picked for it."""

    ability: ConstantAbility
    source: Card
    controller: int
    duration: Duration
    cards: Pile = ()
    house: str | None = None
    named: tuple[Named, ...] = ()
    model: Printed | None = None  # the creature that it copies
    number: int = 0  # the `X` that was worked out for it
    model_upgrades: tuple[Printed, ...] = ()  # the cards whose text was in that creature's text box


class TurnRecord(NamedTuple):
    """Something done in a turn that a rule or a card may ask about. For a destroyed card, `player` controlled it."""

    kind: TurnRecordKind
    player: int
    card: Printed | None = None
    houses: tuple[str, ...] = ()
    changed_type: str | None = None  # what the card was at the time, if not what is printed on it

    @classmethod
    def of_face(cls, kind: TurnRecordKind, player: int, face: Printed, houses: tuple[str, ...] = ()) -> TurnRecord:
        printed = face.original
        return cls(kind, player, printed, houses, None if face.type == printed.type else face.type)

    @property
    def type(self) -> str | None:
        """Of the card, as it was played, used or destroyed."""
        if self.kind == "played_as_upgrade":
            return "upgrade"
        return self.changed_type or (self.card.type if self.card else None)


class ControlEffect(NamedTuple):
    """A reason why `player` controls a card, for as long as `source` is in play (None: for good)."""

    player: int
    source: Card | None


class LastSeen(NamedTuple):
    """A card as it was just before it left play."""

    controller: int
    face: Printed
    power: int
    neighbors: Pile
    on_flank: bool
    houses: tuple[str, ...] = ()


class Fight(NamedTuple):
    attacker: Card
    target: Card
    victim: Card  # who takes the attacker's damage: the target, unless an ability says otherwise
    cancelled: bool = False
    striking: bool = False  # only while they exchange blows are the two "fighting"


class Tag(NamedTuple):
    """A card that is being destroyed: by the damage of a fight or not, and `fighting` whom, if it was in that fight."""

    card: Card
    in_a_fight: bool = False
    fighting: Card | None = None
    also: TriggerEvent | None = None  # what else its destruction sets off, for the way in which it came about


class ActiveAbility(NamedTuple):
    """An ability as `card` has it. `origin` is the card whose text says so: another one, if the ability was gained."""

    ability: Any
    value: Any
    card: Card
    controller: int
    origin: Card
    lasting: Lasting | None = None
    granted_by: ActiveAbility | None = None  # the ability that gives it, if that does so only on a condition


# Of one number of one card: the sum of the changes that are sure, and the abilities that must be asked each time.
Changes = tuple[int, tuple[ActiveAbility, ...]]


class TriggerEvent(NamedTuple):
    """Something that can trigger abilities: `player` did it, or controlled the `card` to which it was done."""

    moment: Label | Occasion
    player: int
    card: Card | None = None
    other: Card | None = None
    amount: int = 0


class Trigger(NamedTuple):
    """An ability that is waiting to resolve, and what set it off."""

    source: ActiveAbility
    event: TriggerEvent

    @property
    def identity(self) -> Hashable:
        """The same even if the card changes sides while it waits."""
        source = self.source
        # An effect that works once is gone when it has resolved, and must not be taken for a like one that isn't.
        effect = source.lasting if isinstance(source.ability, ConstantAbility) and source.ability.once else None
        return source.ability, source.card, source.origin, effect, self.event


class TimingWindow(NamedTuple):
    """Events, the abilities that they triggered as they happened, and the cards that were in play to see them."""

    events: tuple[TriggerEvent, ...]
    triggers: tuple[Trigger, ...]
    witnesses: Mapping[Card, int]
