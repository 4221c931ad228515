"""A deck while its owner fills in what its file left out, or corrects that."""

from __future__ import annotations

from collections import Counter

from kf_widgets.decks.deck import PROPHECIES_PER_DECK, Deck, DeckCard, with_origin
from kf_widgets.decks.deck_card import MOST_ENHANCEMENTS, enhanced
from kf_widgets.decks.extras import TWO_SIDED
from kf_widgets.decks.gaps import OUTSIDE, gaps_in, icons_brought, icons_placed
from kf_widgets.engine.cards import ICONS


def fillable(deck: Deck) -> list[str]:
    """Any of "token", "prophecies", "archon_power" and "enhancements". A mixed deck may have any of them."""
    gaps, origin = gaps_in(deck), deck._origin
    facts = [fact for fact in OUTSIDE if origin.mixed or fact in gaps or getattr(deck, fact)]
    has_icons = origin.mixed or origin.marked or icons_brought(deck) or icons_placed(deck.cards)
    return [*facts, "enhancements"] if has_icons else facts


class Filling:
    """The cards keep their places while it lasts. In `outside`, "" is a card that hasn't been chosen."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.cards = list(deck.cards)
        self.uncounted = deck._origin.uncounted
        self.outside = {
            "token": [deck.token or ""],
            "prophecies": [*deck.prophecies] or [""] * PROPHECIES_PER_DECK,
            "archon_power": [deck.archon_power or ""],
        }

    @property
    def changed(self) -> bool:
        return vars(self) != vars(Filling(self.deck))

    def icons_left(self) -> Counter[str]:
        return icons_brought(self.deck) - icons_placed(self.cards)

    def icons_on_offer(self) -> list[str]:
        brought = icons_brought(self.deck)
        kinds = dict.fromkeys([*ICONS, *self.deck.houses, *brought])
        return [icon for icon in kinds if self.uncounted or icon in brought]

    def can_add(self, icon: str) -> bool:
        return icon in (self.icons_on_offer() if self.uncounted else self.icons_left())

    def add_icon(self, place: int, icon: str) -> None:
        if self.can_add(icon) and len(self.cards[place].enhancements) < MOST_ENHANCEMENTS:
            self.cards[place] = enhanced(self.cards[place], [icon])

    def remove_icon(self, place: int, icon: str) -> None:
        card = self.cards[place]
        icons = Counter(card.enhancements) - Counter([icon])
        self.cards[place] = enhanced(DeckCard(card.id, card.house), icons.elements())

    def choose(self, fact: str, place: int, card_id: str) -> None:
        """A prophecy that is on another side changes places with this one, and a two-sided one brings its back."""
        chosen = self.outside[fact]
        if card_id and card_id in chosen:
            chosen[chosen.index(card_id)] = chosen[place]
        chosen[place] = card_id
        if fact == "prophecies" and card_id in TWO_SIDED:
            back = TWO_SIDED[1 - TWO_SIDED.index(card_id)]
            if chosen[place ^ 1] != back:
                self.choose(fact, place ^ 1, back)

    def finished(self) -> Deck:
        """The player has now seen what was guessed. Raises KeyForgeError if only some prophecies are chosen."""
        deck = Deck(
            self.cards,
            self.deck.name,
            set=self.deck.set,
            token=self.outside["token"][0] or None,
            prophecies=[*filter(None, self.outside["prophecies"])],
            archon_power=self.outside["archon_power"][0] or None,
        )
        return with_origin(deck, self.deck._origin._replace(guessed=(), uncounted=self.uncounted))
