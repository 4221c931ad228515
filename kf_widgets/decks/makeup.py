"""What a deck is made of, in numbers and as text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from kf_widgets.cards.house_rules import DECLARED
from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import ALL_SETS, CardSet, first_set
from kf_widgets.decks.deck import Deck, DeckCard, set_of
from kf_widgets.decks.deck_card import icon_name
from kf_widgets.decks.gaps import marked_places
from kf_widgets.engine.cards import DECK_TYPES, Printed
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, title

# The power plot has a bar for each power below this, and one for the rest.
GREAT_POWER = 9


class Bar(NamedTuple):
    label: str
    by_house: dict[str, int]

    @property
    def total(self) -> int:
        return sum(self.by_house.values())


def home_set(deck: Deck) -> CardSet | None:
    """The set outside which a card of this deck is a legacy. An alliance or a deck of reprints has none."""
    return None if deck._origin.mixed else set_of(deck)


def marks(card: DeckCard, deck_set: CardSet | None) -> list[str]:
    own = [say("house_rules.mark").lower()] if card.id in DECLARED else []
    return own + [say(f"decks.view.{kind}") for kind in ways_of_straying(card, deck_set)]


def ways_of_straying(card: DeckCard, deck_set: CardSet | None) -> list[str]:
    ways = (("maverick", card.maverick), ("legacy", deck_set and _is_legacy(card, deck_set)))
    return [kind for kind, holds in ways if holds]


def _is_legacy(card: DeckCard, deck_set: CardSet) -> bool:
    """Only an older set prints it so. A card that takes its house from the deck, as an anomaly does, is none."""
    home, sets, house = first_set(card.id), [*ALL_SETS.values()], deck_set.house_of(card.id)
    is_of_the_set = house in (card.house, "") or (house is not None and card.maverick)
    if home is None or is_of_the_set or sets.index(home) >= sets.index(deck_set):
        return False
    return all(each.house_of(card.id) != "" for each in sets[: sets.index(deck_set)])


def set_label(deck: Deck) -> str:
    """Such as "Winds of Exchange", or "Winds of Exchange, alliance"."""
    name, kind = say(f"words.set.{set_of(deck).code}"), deck._origin.mixed
    return f"{name}, {say(f'decks.mixed.{kind}')}" if kind else name


def copies_in(deck: Deck, house: str) -> Counter[DeckCard]:
    """In the order of an identity card: by type, then by title."""
    cards = (card for card in deck.cards if card.house == house)
    return Counter(sorted(cards, key=lambda card: (LIBRARY[card.id].type, fold(card.title))))


def outside(deck: Deck) -> dict[str, list[str]]:
    """The ids of the cards that come with the 36, under their headings."""
    kinds = {"token": [deck.token], "prophecies": deck.prophecies, "archon_power": [deck.archon_power]}
    return {say(f"decks.view.outside.{kind}"): [*filter(None, ids)] for kind, ids in kinds.items() if any(ids)}


def plots(deck: Deck) -> dict[str, list[Bar]]:
    def bar(label: str, amount: Callable[[Printed], int], houses: Iterable[str] = deck.houses) -> Bar:
        sums = {house: sum(amount(LIBRARY[card.id]) for card in deck.cards if card.house == house) for house in houses}
        return Bar(label, sums)

    def of_type(kind: str) -> Bar:
        return bar(say(f"decks.view.types.{kind}"), lambda card: card.type == kind)

    def of_power(power: int) -> Bar:
        label = f"{power}+" if power == GREAT_POWER else str(power)
        return bar(label, lambda card: card.type == "creature" and min(card.power, GREAT_POWER) == power)

    powerless, *powers = map(of_power, range(GREAT_POWER + 1))
    return {
        "types": [of_type(kind) for kind in DECK_TYPES],
        "power": [powerless, *powers] if powerless.total else powers,
        "aember": [bar(house_name(house), lambda card: card.aember, [house]) for house in deck.houses],
    }


def deck_text(deck: Deck) -> str:
    """It can be read back as a typed list."""
    home = home_set(deck)
    unknown_icons = Counter(card for place in marked_places(deck) if not (card := deck.cards[place]).enhancements)

    def entry(card: DeckCard, copies: int, *remarks: str) -> str:
        icons = [f"+{' +'.join(map(icon_name, card.enhancements))}"] if card.enhancements else []
        notes = "".join(f" ({mark})" for mark in (*icons, *remarks, *marks(card, home)))
        return f"{copies}x {card.title}{notes}" if copies > 1 else f"{card.title}{notes}"

    def entries(house: str) -> Iterator[str]:
        for card, copies in copies_in(deck, house).items():
            if copies > unknown_icons[card]:
                yield entry(card, copies - unknown_icons[card])
            if unknown_icons[card]:
                yield entry(card, unknown_icons[card], say("decks.typed.enhanced").partition(",")[0])

    lines = [f"{deck.name or say('table.deck')} ({set_label(deck)})"]
    lines += [f"{house_name(house)}: {', '.join(entries(house))}" for house in deck.houses]
    lines += [f"{kind}: {', '.join(title(LIBRARY[each]) for each in ids)}" for kind, ids in outside(deck).items()]
    for name, bars in plots(deck).items():
        lines.append(f"{say(f'decks.view.plots.{name}')}: {', '.join(f'{bar.label} = {bar.total}' for bar in bars)}")
    return "\n".join(lines)
