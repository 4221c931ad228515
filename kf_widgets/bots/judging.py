"""What a table promises for the turns to come, in hundredths of an Æmber. Whole numbers, the same on every machine."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache

from kf_widgets.bots.leanings import edge_in_leanings, exhausts_on_purpose
from kf_widgets.bots.reference_cards import edge_in_tide_and_prophecies
from kf_widgets.bots.scoring import is_barred
from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.state import State

WIN = 100_000
AEMBER = 100
SPARE_AEMBER = 30  # far more than the last key costs
KEY = stats.KEY_COST * AEMBER + 180
# Being at check, and each of the first few Æmber to spare, which make the key harder to stop.
CHECK, CHECK_MARGIN = 50, 12
LAST_CHECK, LAST_CHECK_MARGIN = 700, 100
SAFE_MARGIN = 4
BARRED = -150  # enough Æmber, and no leave to forge
KEY_COST = -35
CAPTURED = -52
STORED = 55
LASTING = 30
STUN = -50
IDLE_ENEMY = 35  # exhausted, and so of no use in its player's next turn

# These pay off over several turns, so they count for less as the end comes near.
CREATURE = 50
POWER = 4
HEALTH = 7
ARMOR = 15
KEYWORD = 15
REUSABLE_ABILITY = 35
UPGRADE = 25
ARTIFACT = 70
CHAIN = -38
ARCHIVED = 40
# A card that is kept in hand takes the place of a new one, but what it would give is not lost.
KEPT, KEPT_AEMBER, KEPT_CREATURE = -45, 45, 25
CARD = -20  # on top of what it adds to a house, which alone would overrate it
# For each card to play or use in the house that has the most of them, and in the next one.
BEST_HOUSE, SECOND_HOUSE = 85, 35
MOST_DRAWS = 12

REUSABLE = ("reap", "fight", "before_fight", "action", "omni")


class Judge:
    """Judges the tables that one seat could reach in one turn. It never reads a card that the seat could not see."""

    def __init__(self, start: State, seat: int) -> None:
        self.seat, self.turn = seat, start.turn
        to_go = min((stats.KEYS_TO_WIN - side.keys) * stats.KEY_COST - side.aember for side in start.sides)
        self.future = max(40, min(115, 40 + 6 * to_go))  # in percent
        self._counts_idle_enemies = exhausts_on_purpose(start)

    def value(self, state: State, kept: Pile) -> int:
        """`kept` is the seat's hand without the cards that it drew at the end of the turn."""
        seat, other = self.seat, 1 - self.seat
        under_way = state.turn == self.turn
        cards = len(state.sides[seat].hand) + (stats.refill(state, seat).drawn if under_way else 0)
        changed = stats.of_changed_power(state)
        later = _prospects(state, seat, kept, cards, changed)
        later -= _prospects(state, other, (), len(state.sides[other].hand), changed)
        later += edge_in_tide_and_prophecies(state, seat) + edge_in_leanings(state, seat)
        soon = _race(state, seat, forges_next=False) - _race(state, other, forges_next=under_way)
        if self._counts_idle_enemies:
            soon += IDLE_ENEMY * len(state.exhausted.keys() & state.sides[other].battleline)
        decided = 0 if state.winner is None else WIN if state.winner == seat else -WIN
        return decided + soon + later * self.future // 100


def _race(state: State, player: int, forges_next: bool) -> int:
    side = state.sides[player]
    keys, held, cost = side.keys, stats.spendable(state, player), stats.key_cost(state, player)
    worth, needed = KEY_COST * cost, stats.keys_to_win(state, player)
    for effect in state.lasting:
        worth += LASTING * (effect.controller == player)
    barred = held >= cost and is_barred(state, player)
    if forges_next and held >= cost and not barred:
        keys, held = keys + 1, held - cost
        worth += WIN // 2 if keys >= needed else 0
    last = keys + 1 >= needed
    if barred:
        worth += BARRED
    elif held >= cost:
        margin = min(held - cost, SAFE_MARGIN)
        worth += LAST_CHECK + LAST_CHECK_MARGIN * margin if last else CHECK + CHECK_MARGIN * margin
    spare = max(0, held - cost - SAFE_MARGIN) if last else 0
    worth += KEY * keys + AEMBER * (held - spare) + SPARE_AEMBER * spare
    if "aember" in state.tokens:
        stores = stats.stores(state, player)
        for card, amount in state.aember.items():
            if state.in_play.get(card) == player and card not in stores:
                worth += amount * (CAPTURED if card.type == "creature" else STORED)
    return worth + (STUN * len(state.stunned.keys() & side.battleline) if "stunned" in state.tokens else 0)


def _prospects(state: State, player: int, known: Pile, cards: int, changed: Collection[Card]) -> int:
    side = state.sides[player]
    worth = CARD * cards + ARCHIVED * len(side.archives) + CHAIN * side.chains + ARTIFACT * len(side.artifacts)
    line = side.battleline
    for card in changed:
        worth += (POWER + HEALTH) * (stats.power(state, card) - card.printed.power) if card in line else 0
    for card, damage in state.damage.items():
        worth -= HEALTH * damage if card in line else 0
    for card, upgrades in state.upgrades.items():
        worth += UPGRADE * len(upgrades) if card in line else 0
    return worth + _worth_as_printed(side.houses, line, known, min(cards - len(known), MOST_DRAWS))


@lru_cache(maxsize=4096)
def _worth_as_printed(houses: tuple[str, ...], line: Pile, kept: Pile, unknown: int) -> int:
    """The part that depends only on which cards they are, and so is the same on many tables."""
    worth, counts = 0, dict.fromkeys(houses, 0)
    for card in line:
        worth += _printed_worth(card.printed)
    for card in kept:
        worth += KEPT + KEPT_AEMBER * card.printed.aember + KEPT_CREATURE * (card.type == "creature")
    for card in line + kept:
        if card.house in counts:
            counts[card.house] += 1
    return worth + _next_turn(tuple(sorted(counts.values())), unknown)


@lru_cache(maxsize=8192)
def _next_turn(counts: tuple[int, ...], unknown: int) -> int:
    """Only one house acts in a turn, so cards are worth more together. An unknown card may be of any house."""
    if unknown <= 0 or not counts:
        *_, second, best = (0, 0, *counts)
        return BEST_HOUSE * best + SECOND_HOUSE * second
    drawn = (sorted((*counts[:at], count + 1, *counts[at + 1 :])) for at, count in enumerate(counts))
    return sum(_next_turn(tuple(each), unknown - 1) for each in drawn) // len(counts)


@lru_cache(maxsize=1024)
def _printed_worth(printed: Printed) -> int:
    abilities = len(printed.constants) + any(label in printed.own for label in REUSABLE)
    body = CREATURE + (POWER + HEALTH) * printed.power + ARMOR * printed.armor
    return body + KEYWORD * len(printed.keywords) + REUSABLE_ABILITY * min(abilities, 2)


def shortfall(state: State, player: int) -> int:
    """How much Æmber the player lacks for a key: 0 or less at check."""
    return stats.key_cost(state, player) - stats.spendable(state, player)
