"""One of a deck's 36 cards: which it is, its house in that deck, and the bonus icons that it was given."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, Self

from kf_widgets.cards import sets
from kf_widgets.cards.library import LIBRARY
from kf_widgets.decks.sets import house_called, key_of, spellings
from kf_widgets.engine.cards import DECK_TYPES, ICONS
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import find_house, find_printed, house_name, listed, shortened, title

MOST_ENHANCEMENTS = 10


class DeckCard(NamedTuple):
    """A card, with the house that it has in this deck."""

    id: str
    house: str

    @property
    def enhancements(self) -> tuple[str, ...]:
        """The added bonus icons, from top to bottom, such as "aember", "draw" or a house."""
        return ()

    @property
    def title(self) -> str:
        return title(LIBRARY[self.id])

    @property
    def maverick(self) -> bool:
        """Is it in a house in which no set prints it?"""
        if self.house == LIBRARY[self.id].house:
            return False
        return not any(each.house_of(self.id) in (self.house, "") for each in sets.ALL_SETS.values())


class EnhancedCard(DeckCard):
    """It unpacks as a pair, like any other."""

    _icons: tuple[str, ...]

    def __new__(cls, id: str, house: str, enhancements: tuple[str, ...] = ()) -> Self:
        card = tuple.__new__(cls, (id, house))
        card._icons = enhancements
        return card

    @property
    def enhancements(self) -> tuple[str, ...]:
        return self._icons

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DeckCard) and in_deck_order(self) == in_deck_order(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(in_deck_order(self))

    def __repr__(self) -> str:
        return f"DeckCard(id={self.id!r}, house={self.house!r}, enhancements={self._icons!r})"


def in_deck_order(card: DeckCard) -> tuple[str, str, tuple[str, ...]]:
    return card.house, card.id, card.enhancements


def enhanced(card: DeckCard, icons: Iterable[str]) -> DeckCard:
    """The card with these icons as well."""
    together = sorted((*card.enhancements, *icons), key=lambda x: (ICONS.index(x) if x in ICONS else len(ICONS), x))
    return EnhancedCard(card.id, card.house, tuple(together)) if together else card


def deck_card(entry: object) -> DeckCard:
    """From a title, an id or a card; or from `(card, house)` or `(card, house, enhancements)`."""
    name, house, icons = entry, None, getattr(entry, "enhancements", ())
    if isinstance(entry, tuple | list) and len(entry) in (2, 3):
        name, house, icons = entry[0], find_house(entry[1]), entry[2] if entry[2:] else icons
    printed = find_printed(getattr(name, "id", name))
    if printed.is_token or printed.type not in DECK_TYPES:
        raise KeyForgeError(say("decks.not_of_the_36", card=title(printed)))
    return enhanced(DeckCard(printed.id, house or printed.house), read_icons(icons))


def read_icons(given: object) -> list[str]:
    names = given.split() if isinstance(given, str) else given
    if not isinstance(names, list | tuple) or len(names) > MOST_ENHANCEMENTS:
        raise KeyForgeError(say("decks.not_enhancements", given=shortened(given), most=MOST_ENHANCEMENTS))
    return [*map(_icon, names)]


def icon_name(icon: str) -> str:
    """As a typed list would say it."""
    return say(f"decks.typed.icons.{icon}").partition(",")[0] if icon in ICONS else house_name(icon)


def icon_called(name: str) -> str | None:
    key = key_of(name)
    return next((icon for icon in ICONS if key in spellings(f"decks.typed.icons.{icon}")), None) or house_called(name)


def _icon(name: object) -> str:
    if (icon := icon_called(shortened(name))) is None:
        raise KeyForgeError(say("decks.unknown_icon", name=shortened(name), icons=listed(map(icon_name, ICONS), "or")))
    return icon
