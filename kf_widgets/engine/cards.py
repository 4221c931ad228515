"""What is printed on a card, one copy of it, and each stay of that copy in play."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal, get_args

from kf_widgets.engine.abilities import Ability, ConstantAbility, Keyword, KeywordName, LeadInAbility, PlayRule

CardType = Literal["action", "artifact", "creature", "upgrade", "prophecy", "archon power"]
DECK_TYPES: tuple[CardType, ...] = ("action", "artifact", "creature", "upgrade")
# A house's id is an icon too, but that one does nothing when the card is played.
Icon = Literal["aember", "capture", "damage", "draw", "discard", "power"]
ICONS: tuple[Icon, ...] = get_args(Icon)
# The ways of being in play as something other than what one card says.
Form = Literal["token", "copy", "upgrade", "gigantic"]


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
    title: str | None = None  # only of a made-up creature; the text catalogue has the real ones
    other_half: str | None = None  # of a gigantic creature
    is_top_half: bool = False
    is_token: bool = False
    altered_from: Printed | None = None
    name: str = field(default="", kw_only=True)  # its id, unless it shares another card's, as an evil twin does

    keywords: dict[str, int] = field(init=False)
    own: dict[str, tuple[LeadInAbility, ...]] = field(init=False)
    constants: tuple[ConstantAbility, ...] = field(init=False)
    play_rules: dict[str, PlayRule] = field(init=False)

    def __post_init__(self) -> None:
        self.name = self.name or self.id
        self.keywords = {each.name: each.value for each in self.abilities if isinstance(each, Keyword)}
        self.own = by_label(each for each in self.abilities if isinstance(each, LeadInAbility))
        self.constants = tuple(each for each in self.abilities if isinstance(each, ConstantAbility))
        self.play_rules = {each.name: each for each in self.abilities if isinstance(each, PlayRule)}

    @property
    def original(self) -> Printed:
        return self.altered_from or self

    def __repr__(self) -> str:
        return f"<{self.id}>"


@lru_cache(maxsize=4096)
def altered(printed: Printed, **changes: Any) -> Printed:
    """The card with some of its face changed, as when an artifact becomes a creature."""
    return replace(printed, altered_from=printed.original, **changes)


# The words that go by the whole order of a discard pile. Each takes the pile's player last.
READ_DISCARD_ORDER = ("top_discards", "bottom_discards", "topmost")
_PUT_FACE_UP = ("graft", "put_face_up_under")


@lru_cache(maxsize=4096)
def said_by(printed: Printed) -> frozenset[str]:
    """The names of the terms of its declaration, and the plain words that they are given."""
    terms = [term for ability in printed.abilities for term in ability.walk()]
    parts = (part for term in terms for part in (term.name, *term.args, *term.options.values()))
    return frozenset(part for part in parts if isinstance(part, str))


def mentions(printed: Printed, words: tuple[str, ...]) -> bool:
    return not said_by(printed).isdisjoint(words)


def holds_cards_face_up(printed: Printed) -> bool:
    """A card under this one lies as this one's text would lay it, unless a position or an ability says otherwise."""
    return mentions(printed, _PUT_FACE_UP)


@lru_cache(maxsize=256)
def as_creature(printed: Printed, power: int, armor: int, keywords: tuple[KeywordName, ...]) -> Printed:
    """An artifact as the creature that an effect has made of it."""
    abilities = (*printed.abilities, *map(Keyword, keywords))
    return altered(printed, type="creature", power=power, armor=armor, abilities=abilities)


def textless(printed: Printed) -> Printed:
    """The card with nothing in its text box but its traits."""
    return altered(printed.original, abilities=()) if printed.original.abilities else printed.original


def by_label(abilities: Iterable[LeadInAbility]) -> dict[str, tuple[LeadInAbility, ...]]:
    grouped: dict[str, tuple[LeadInAbility, ...]] = {}
    for ability in abilities:
        for label in ability.labels:
            grouped[label] = (*grouped.get(label, ()), ability)
    return grouped


class Card:
    """One copy, or one stay of it in play. It never changes, so all states share it; its tokens are in the state.

    Most stays are the copy itself. A stay is an object of its own if it has another `form`, or if the copy has been
    in play earlier in the same move. Whatever meant that earlier stay then finds it gone, with no check of its own.
    """

    __slots__ = (
        "_stays", "enhancements", "first_stay", "form", "handle", "house", "houses", "id", "likeness",
        "made_of", "owner", "printed", "type",
    )  # fmt: skip

    def __init__(
        self, handle: int, printed: Printed, owner: int, house: str | None = None, enhancements: tuple[str, ...] = ()
    ) -> None:
        self.handle = handle
        self.printed = printed
        self.owner = owner
        self.house = house or printed.house
        self.enhancements = enhancements
        self.houses = (self.house, *(each for each in enhancements if each not in ICONS))
        self.likeness = (printed, owner, self.house, enhancements)  # the same for copies that can't be told apart
        self.id = printed.id
        self.type = printed.type
        self.form: Form | None = None
        self.made_of: tuple[Card, ...] = ()
        self.first_stay: Card | None = None
        self._stays: dict[Hashable, Card] = {}

    @property
    def physical(self) -> tuple[Card, ...]:
        """The pieces of cardboard: two for a gigantic creature in play. For a token creature, ask `State.pieces`."""
        return self.made_of or (self,)

    @property
    def icons(self) -> tuple[str, ...]:
        """The bonus icons that resolve when it is played, from top to bottom."""
        if self.form == "gigantic":
            return tuple(icon for piece in self.made_of for icon in piece.icons)
        added = tuple(icon for icon in self.enhancements if icon in ICONS) if self.enhancements else ()
        return ("aember",) * self.printed.aember + added

    def in_form(self, form: Form, face: Printed, other_half: Card | None = None) -> Card:
        """The stay of this card as a copy of another, an upgrade or a whole gigantic."""
        if known := self._stays.get((form, face, other_half)):
            return known
        house, kept = (self.printed.house, ()) if form == "copy" else (self.house, self.enhancements)
        stay = Card(self.handle, face, self.owner, house, kept)
        stay.id = self.id
        stay.houses += other_half.houses[1:] if other_half else ()
        stay.form, stay.made_of = form, (self, other_half) if other_half else (self,)
        return self._stays.setdefault((form, face, other_half), stay)

    def again(self, number: int) -> Card:
        """Its stay after it has left play that many times in one move."""
        stay = copy(self)
        stay.first_stay, stay.made_of = self, self.physical
        return self._stays.setdefault(number, stay)

    def __repr__(self) -> str:
        return f"<{self.id}#{self.handle}>"


@lru_cache(maxsize=4096)
def token_creature(handle: int, face: Printed, owner: int) -> Card:
    """It holds nothing of its face-down card, so anybody may be shown it. Only the state knows that card."""
    token = Card(handle, face, owner)
    token.form = "token"
    return token


def substituted(value: Any, cards: Mapping[Card, Card]) -> Any:
    """The value with other cards in place of these, however deep in records and collections they stand."""
    if isinstance(value, Card):
        return cards.get(value, value)
    if isinstance(value, dict):
        return {substituted(key, cards): substituted(each, cards) for key, each in value.items()}
    if isinstance(value, tuple | list | frozenset):
        return getattr(type(value), "_make", type(value))(substituted(each, cards) for each in value)
    return value
