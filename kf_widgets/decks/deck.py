"""A deck: 36 cards of three houses, and what some sets print with them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from itertools import islice

from kf_widgets.cards.sets import ALL_SETS, FIRST_SETS, CardSet, first_set
from kf_widgets.decks.deck_card import DeckCard as DeckCard
from kf_widgets.decks.deck_card import deck_card, in_deck_order
from kf_widgets.decks.origin import Origin
from kf_widgets.decks.sets import ARCHON_POWER, PROPHECY, TOKEN, covered_set, outside_card_called, printed_type
from kf_widgets.engine.stats import CARDS_PER_HOUSE, HOUSES_PER_DECK
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import find_printed, house_name, listed, shortened, title

DECK_SIZE = HOUSES_PER_DECK * CARDS_PER_HOUSE
PROPHECIES_PER_DECK = 4
MOST_ENTRIES = 10_000


@dataclass(frozen=True, init=False, repr=False)
class Deck:
    """36 cards, 12 from each of three houses. Give each by title or id, and a maverick as `(title, house)`.

    An enhanced card is `(title, house, icons)`. `prophecies` are the two sides of one card, and then of the other.

    >>> Deck(["Groke"] * 12 + ["Umbra"] * 12 + ["Knoxx"] * 12, name="Three Friends")
    <Three Friends: Brobnar, Shadows and Untamed>
    """

    name: str
    cards: tuple[DeckCard, ...]
    token: str | None = None
    prophecies: tuple[str, ...] = ()
    archon_power: str | None = None
    _stated_set: str | None = field(default=None, compare=False)
    _origin: Origin = field(default=Origin(), compare=False)

    def __init__(
        self,
        cards: Iterable[str | tuple[str, str] | tuple[str, str, Iterable[str]]],
        name: str = "",
        *,
        set: str | None = None,
        token: str | None = None,
        prophecies: Iterable[str] = (),
        archon_power: str | None = None,
    ) -> None:
        facts = {
            "name": str(name),
            "cards": _the_36(cards),
            "token": token and _id_of(token, TOKEN),
            "prophecies": _prophecies(prophecies),
            "archon_power": archon_power and _id_of(archon_power, ARCHON_POWER),
            "_stated_set": set and covered_set(set),
        }
        for fact, value in facts.items():
            object.__setattr__(self, fact, value)

    @property
    def houses(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(card.house for card in self.cards))

    @property
    def set(self) -> str:
        """Such as "AoA" or "MM". Where none was given, it is the set that has most of the deck's cards."""
        return set_of(self).short

    def swapped(self, out: object, card: object) -> Deck:
        """A copy with `card` in place of one copy of `out`, whose house it takes. Each is a title or a card.

        >>> Deck(["Groke"] * 12 + ["Umbra"] * 12 + ["Knoxx"] * 12).swapped("Groke", "Troll").cards[11].title
        'Troll'
        """
        leaving = deck_card(out)
        copies = [each for each in self.cards if each.id == leaving.id]
        if not copies:
            raise KeyForgeError(say("errors.not_in_deck", card=leaving.title))
        cards = list(self.cards)
        house = cards.pop(cards.index(leaving if leaving in copies else copies[0])).house
        arriving = deck_card(card)
        deck = Deck(
            [*cards, (arriving.id, house, arriving.enhancements)],
            self.name,
            set=self._stated_set,
            token=self.token,
            prophecies=self.prophecies,
            archon_power=self.archon_power,
        )
        return with_origin(deck, self._origin._replace(marked=()))

    def _repr_mimebundle_(self, **_: object) -> object:
        from kf_widgets.widgets import display

        return display.deck_bundle(self)

    def __repr__(self) -> str:
        return f"<{self.name or say('table.deck')}: {listed(map(house_name, self.houses))}>"


def set_of(deck: Deck) -> CardSet:
    return ALL_SETS[deck._stated_set] if deck._stated_set else set_with_most([card.id for card in deck.cards])


def set_with_most(ids: list[str]) -> CardSet:
    is_old = all(home is None or home.code in FIRST_SETS for home in map(first_set, ids))
    candidates = [ALL_SETS[code] for code in (FIRST_SETS if is_old else ALL_SETS)]
    return max(candidates, key=lambda each: sum(each.row(card_id) is not None for card_id in ids))


def with_origin(deck: Deck, origin: Origin) -> Deck:
    if origin != deck._origin:
        deck = copy(deck)
        object.__setattr__(deck, "_origin", origin)
    return deck


def _the_36(cards: object) -> tuple[DeckCard, ...]:
    if isinstance(cards, str | Mapping) or not isinstance(cards, Iterable):
        raise KeyForgeError(say("errors.deck_not_a_list", name=shortened(cards)))
    entries = list(islice(cards, MOST_ENTRIES + 1))
    if len(entries) != DECK_SIZE:
        count = len(entries) if len(entries) <= MOST_ENTRIES else f"> {MOST_ENTRIES}"
        raise KeyForgeError(say("errors.deck_size", size=DECK_SIZE, n=count))
    found = sorted(map(deck_card, entries), key=in_deck_order)
    if not found[0].house:
        raise KeyForgeError(say("decks.needs_a_house", card=found[0].title))
    sizes = Counter(card.house for card in found)
    if set(sizes.values()) != {CARDS_PER_HOUSE}:
        counts = listed(f"{house_name(house)} {size}" for house, size in sizes.items())
        raise KeyForgeError(say("errors.deck_houses", houses=HOUSES_PER_DECK, each=CARDS_PER_HOUSE, counts=counts))
    return tuple(found)


def _id_of(name: object, kind: str) -> str:
    given = getattr(name, "id", name)
    printed = find_printed(outside_card_called(shortened(given)) or given)
    if printed_type(printed.id) != kind:
        raise KeyForgeError(say(f"decks.not_a.{kind.split()[0]}", card=title(printed)))
    return printed.id


def _prophecies(given: object) -> tuple[str, ...]:
    names = [*islice(given, MOST_ENTRIES)] if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if len(names) not in (0, PROPHECIES_PER_DECK):
        raise KeyForgeError(say("decks.four_prophecies", n=len(names)))
    return tuple(_id_of(name, PROPHECY) for name in names)
