"""What a random deck of a later set gets once its 36 cards are drawn. For another set, no die is rolled."""

from __future__ import annotations

from functools import cache

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import EVIL_TWIN, CardSet
from kf_widgets.decks.deck import PROPHECIES_PER_DECK
from kf_widgets.decks.deck_card import DeckCard, enhanced
from kf_widgets.decks.dice import Dice
from kf_widgets.decks.sets import ARCHON_POWER, PROPHECY, TOKEN, lies_outside, printed_type
from kf_widgets.engine.cards import ICONS

EVIL_TWIN_DECKS = 1 / 9
MOST_ICONS = 5
# Each turns into the other, so they are the two sides of one card.
TWO_SIDED = ("heads-i-win", "tails-you-lose")


def is_dealt_apart(card_id: str) -> bool:
    return card_id.endswith(EVIL_TWIN) or lies_outside(card_id)


@cache
def of_type(card_set: CardSet, wanted: str) -> list[str]:
    return sorted(each for each in (*card_set.facts, *card_set.reprints) if printed_type(each) == wanted)


def token(dice: Dice, card_set: CardSet, houses: list[str]) -> str | None:
    tokens = [each for each in of_type(card_set, TOKEN) if card_set.house_of(each) in houses]
    return dice.pick(tokens) if tokens else None


def archon_power(dice: Dice, card_set: CardSet) -> str | None:
    powers = of_type(card_set, ARCHON_POWER)
    return dice.pick(powers) if powers else None


def prophecies(dice: Dice, card_set: CardSet) -> list[str]:
    if not (sides := [each for each in of_type(card_set, PROPHECY) if each != TWO_SIDED[1]]):
        return []
    return paired(dice.several(PROPHECIES_PER_DECK, sides))[:PROPHECIES_PER_DECK]


def paired(sides: list[str]) -> list[str]:
    return [*TWO_SIDED, *(each for each in sides if each not in TWO_SIDED)] if TWO_SIDED[0] in sides else sides


def with_evil_twins(dice: Dice, cards: list[DeckCard], card_set: CardSet) -> list[DeckCard]:
    twins = {card.id: card.id + EVIL_TWIN for card in cards if card_set.row(card.id + EVIL_TWIN)}
    if not twins or not dice.happens(EVIL_TWIN_DECKS):
        return cards
    return [DeckCard(twins.get(card.id, card.id), card.house) for card in cards]


def with_enhancements(dice: Dice, cards: list[DeckCard]) -> list[DeckCard]:
    """Each icon of an "Enhance" line goes on some card of the deck. A house's icon goes on a card of another house."""
    cards = list(cards)
    for icon in [icon for card in cards for icon in icons_brought_by(card)]:
        at = dice.pick([at for at, card in enumerate(cards) if _can_take(card, icon)])
        cards[at] = enhanced(cards[at], [icon])
    return cards


def icons_brought_by(card: DeckCard) -> tuple[str, ...]:
    """A house's icon always names a house of the deck, so a maverick's is taken to name the one that it is in."""
    printed = LIBRARY[card.id]
    line = printed.play_rules.get("enhance")
    return () if line is None else tuple(card.house if icon == printed.house else icon for icon in line.args)


def _can_take(card: DeckCard, icon: str) -> bool:
    printed = LIBRARY[card.id]
    has_room = printed.aember + len(card.enhancements) < MOST_ICONS and not printed.other_half
    return has_room and icon != card.house and (icon in ICONS or icon not in card.enhancements)
