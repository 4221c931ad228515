"""A card's or a player's current values, derived from what is printed and the abilities at work."""

from __future__ import annotations

from typing import NamedTuple

from kf_widgets.engine.abilities import KEYWORDS, KeywordName
from kf_widgets.engine.cards import Card
from kf_widgets.engine.sources import applying, index, total
from kf_widgets.engine.state import Pile, State

KEY_COST = 6
KEYS_TO_WIN = 3
HAND_SIZE = 6
MOST_CHAINS = 24
CHAINS_PER_CARD = 6
HOUSES_PER_DECK = 3
CARDS_PER_HOUSE = 12


def power(state: State, card: Card) -> int:
    if card not in state.in_play:
        return state.last_seen[card].power if card in state.last_seen else card.printed.power
    return max(0, card.printed.power + state.power_counters.get(card, 0) + total(state, "power", card))


def armor(state: State, card: Card) -> int:
    if card not in state.in_play:
        return card.printed.armor
    if applying(state, "no_armor", card):
        return 0
    return card.printed.armor + total(state, "armor", card)


def armor_left(state: State, card: Card) -> int:
    """Armor not yet used this turn. Lost armor comes out of the used part first (armor.loss)."""
    now = armor(state, card)
    if card not in state.armor_used:
        return now
    used, then = state.armor_used[card]
    return now - used if now >= then else min(now, then - used)


def keyword(state: State, card: Card, name: KeywordName) -> int:
    """0 if the card lacks the keyword; otherwise its value, with several instances added up."""
    value = card.printed.keywords.get(name, 0)
    constants = index(state)
    if not (value or name in constants) or card not in state.in_play:
        return value
    if card in constants.blank:
        return 0
    for loss in applying(state, "loses_keywords", card):
        if name in loss.source.value:
            return 0
    return value + total(state, name, card)


def keywords(state: State, card: Card) -> dict[KeywordName, int]:
    return {name: value for name in KEYWORDS if (value := keyword(state, card, name))}


def house(state: State, card: Card) -> str:
    if card in state.in_play:
        changes = applying(state, "house", card)
        return str(changes[-1].source.value) if changes else card.house
    if state.copying:
        return dict(state.copying).get(card, card).house
    return card.house


def neighbors(state: State, card: Card) -> Pile:
    if card.type != "creature":
        return ()
    if card not in state.in_play:
        return state.last_seen[card].neighbors if card in state.last_seen else ()
    line = state.sides[state.in_play[card]].battleline
    at = line.index(card)
    return (line[at - 1 : at] if at else ()) + line[at + 1 : at + 2]


def on_flank(state: State, card: Card) -> bool:
    if card.type != "creature":
        return False
    if card not in state.in_play:
        return card in state.last_seen and state.last_seen[card].on_flank
    line = state.sides[state.in_play[card]].battleline
    return card is line[0] or card is line[-1] or bool(applying(state, "flank", card))


def key_cost(state: State, player: int, change: int = 0) -> int:
    return max(0, KEY_COST + change + total(state, "key_cost", player=player))


def stores(state: State, player: int) -> list[Card]:
    """The player's cards whose Æmber may be spent on keys."""
    if "spendable" not in index(state):
        return []
    holding = (card for card in state.table() if card in state.aember and state.in_play[card] == player)
    return [card for card in holding if applying(state, "spendable", card)]


def spendable(state: State, player: int) -> int:
    return state.sides[player].aember + sum(state.aember[card] for card in stores(state, player))


def at_check(state: State, player: int) -> bool:
    return spendable(state, player) >= key_cost(state, player)


def chain_penalty(chains: int) -> int:
    return -(-chains // CHAINS_PER_CARD)


class Refill(NamedTuple):
    """The cards that a hand is short of, how many of them chains cost, and how many there are then to draw."""

    wanted: int
    withheld: int
    drawn: int


def refill(state: State, player: int, target: int | None = None) -> Refill:
    side = state.sides[player]
    size = HAND_SIZE + total(state, "refill", player=player) if target is None else target
    wanted, left = max(0, size - len(side.hand)), len(side.deck) + len(side.discard)
    allowed = max(0, wanted - chain_penalty(side.chains))
    # With too few cards left to draw, chains cost nothing (chain.shed-only-if-blocked).
    return Refill(wanted, wanted - allowed if left > allowed else 0, min(allowed, left))
