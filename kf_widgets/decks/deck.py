"""A deck: 36 cards of three houses."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from kf_widgets.cards import sets
from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.stats import CARDS_PER_HOUSE, HOUSES_PER_DECK
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import find_house, find_printed, house_name, listed, shortened, title

DECK_SIZE = HOUSES_PER_DECK * CARDS_PER_HOUSE
MOST_ENTRIES = 10_000


class DeckCard(NamedTuple):
    """A card, with the house that it has in this deck."""

    id: str
    house: str

    @property
    def title(self) -> str:
        return title(LIBRARY[self.id])

    @property
    def maverick(self) -> bool:
        return self.house != LIBRARY[self.id].house


def _deck_card(entry: object) -> DeckCard:
    if isinstance(entry, tuple | list) and len(entry) == 2:
        house = entry[1] if entry[1] in sets.houses() else find_house(entry[1])
        return DeckCard(find_printed(getattr(entry[0], "id", entry[0])).id, house)
    printed = find_printed(getattr(entry, "id", entry))
    return DeckCard(printed.id, printed.house)


@dataclass(frozen=True, init=False, repr=False)
class Deck:
    """36 cards, 12 from each of three houses. Give each by title or id, and a maverick as `(title, house)`.

    >>> Deck(["Groke"] * 12 + ["Umbra"] * 12 + ["Knoxx"] * 12, name="Three Friends")
    <Three Friends: Brobnar, Shadows and Untamed>
    """

    name: str
    cards: tuple[DeckCard, ...]

    def __init__(self, cards: Iterable[str | tuple[str, str]], name: str = "") -> None:
        if isinstance(cards, str | Mapping) or not isinstance(cards, Iterable):
            raise KeyForgeError(say("errors.deck_not_a_list", name=shortened(cards)))
        entries = list(islice(cards, MOST_ENTRIES + 1))
        if len(entries) != DECK_SIZE:
            count = len(entries) if len(entries) <= MOST_ENTRIES else f"> {MOST_ENTRIES}"
            raise KeyForgeError(say("errors.deck_size", size=DECK_SIZE, n=count))
        found = sorted(map(_deck_card, entries), key=lambda card: (card.house, card.id))
        sizes = Counter(card.house for card in found)
        if set(sizes.values()) != {CARDS_PER_HOUSE}:
            counts = listed(f"{house_name(house)} {size}" for house, size in sizes.items())
            raise KeyForgeError(say("errors.deck_houses", houses=HOUSES_PER_DECK, each=CARDS_PER_HOUSE, counts=counts))
        object.__setattr__(self, "name", str(name))
        object.__setattr__(self, "cards", tuple(found))

    @property
    def houses(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(card.house for card in self.cards))

    def swapped(self, out: object, card: object) -> Deck:
        """A copy with `card` in place of one copy of `out`, whose house it takes. Each is a title or a card.

        >>> Deck(["Groke"] * 12 + ["Umbra"] * 12 + ["Knoxx"] * 12).swapped("Groke", "Troll").cards[11].title
        'Troll'
        """
        leaving = _deck_card(out)
        copies = [each for each in self.cards if each.id == leaving.id]
        if not copies:
            raise KeyForgeError(say("errors.not_in_deck", card=leaving.title))
        cards = list(self.cards)
        house = cards.pop(cards.index(leaving if leaving in copies else copies[0])).house
        return Deck([*cards, DeckCard(_deck_card(card).id, house)], self.name)

    def _repr_mimebundle_(self, **_: object) -> object:
        from kf_widgets.widgets import display

        return display.deck_bundle(self)

    def __repr__(self) -> str:
        return f"<{self.name or say('table.deck')}: {listed(map(house_name, self.houses))}>"
