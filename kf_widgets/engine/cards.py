"""What is printed on a card, and one physical copy of it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from kf_widgets.engine.abilities import Ability, ConstantAbility, Keyword, LeadInAbility, PlayRule

CardType = Literal["action", "artifact", "creature", "upgrade"]

HOUSES = ("brobnar", "dis", "logos", "mars", "sanctum", "shadows", "untamed")


@dataclass(eq=False, slots=True)
class Printed:
    """The facts and abilities that all copies of a card share."""

    id: str
    house: str
    type: CardType
    aember: int = 0
    power: int = 0
    armor: int = 0
    traits: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    # Only a made-up creature has one here; real titles are in the text catalogue.
    title: str | None = None

    keywords: dict[str, int] = field(init=False)
    own: dict[str, tuple[LeadInAbility, ...]] = field(init=False)
    constants: tuple[ConstantAbility, ...] = field(init=False)
    play_rules: dict[str, PlayRule] = field(init=False)

    def __post_init__(self) -> None:
        self.keywords = {each.name: each.value for each in self.abilities if isinstance(each, Keyword)}
        self.own = by_label(each for each in self.abilities if isinstance(each, LeadInAbility))
        self.constants = tuple(each for each in self.abilities if isinstance(each, ConstantAbility))
        self.play_rules = {each.name: each for each in self.abilities if isinstance(each, PlayRule)}

    def __repr__(self) -> str:
        return f"<{self.id}>"


def by_label(abilities: Iterable[LeadInAbility]) -> dict[str, tuple[LeadInAbility, ...]]:
    grouped: dict[str, tuple[LeadInAbility, ...]] = {}
    for ability in abilities:
        for label in ability.labels:
            grouped[label] = (*grouped.get(label, ()), ability)
    return grouped


class Card:
    """One copy. It never changes, so every state of a game and all its forks share it; its tokens are in the state."""

    __slots__ = ("handle", "house", "id", "owner", "printed", "type")

    def __init__(self, handle: int, printed: Printed, owner: int, house: str | None = None) -> None:
        self.handle = handle
        self.printed = printed
        self.owner = owner
        self.house = house or printed.house
        self.id = printed.id
        self.type = printed.type

    def __repr__(self) -> str:
        return f"<{self.id}#{self.handle}>"
