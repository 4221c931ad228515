"""How good a table looks at a glance, in hundredths of an Æmber. Whole numbers, so that ties are ties everywhere."""

from __future__ import annotations

from kf_widgets.bots.leanings import edge_in_leanings
from kf_widgets.bots.reference_cards import edge_in_tide_and_prophecies
from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import State

WIN = 100_000
AEMBER = 100
KEY = stats.KEY_COST * AEMBER + 200
CHECK = 100
CHECK_FOR_THE_WIN = 500
CREATURE = 130
POWER = 20
ARMOR = 20
KEYWORD = 15
DAMAGE = -12
STUN = -70
EXHAUSTED = -40
CAPTURED = -40  # it goes back to the opponent one day
STORED = 50
UPGRADE = 20
ARTIFACT = 100
LASTING = 20
IN_HAND = 20
ARCHIVED = 35
CHAIN = -25
KEY_COST = -30


def score(state: State, seat: int) -> int:
    if state.winner is not None:
        return WIN if state.winner == seat else -WIN
    edge = edge_in_tide_and_prophecies(state, seat) + edge_in_leanings(state, seat)
    return _worth(state, seat) - _worth(state, 1 - seat) + edge


def is_barred(state: State, player: int) -> bool:
    """Is an ability at work that keeps the player from forging, whatever their Æmber?"""
    return bool(applying(state, "skips_forge", player=player) or applying(state, "cannot_forge", player=player))


def _worth(state: State, player: int) -> int:
    side = state.sides[player]
    worth = KEY * side.keys + AEMBER * side.aember + CHAIN * side.chains + KEY_COST * stats.key_cost(state, player)
    if stats.at_check(state, player) and not is_barred(state, player):
        worth += CHECK_FOR_THE_WIN if side.keys + 1 == stats.keys_to_win(state, player) else CHECK
    worth += IN_HAND * len(side.hand) + ARCHIVED * len(side.archives)
    worth += LASTING * sum(each.controller == player for each in state.lasting)
    worth += EXHAUSTED * len(state.exhausted.keys() & (side.battleline + side.artifacts))
    worth += sum(ARTIFACT + STORED * state.aember.get(card, 0) for card in side.artifacts)
    for card in stats.stores(state, player):
        worth += (STORED - CAPTURED) * state.aember[card] * (card in side.battleline)
    return worth + sum(_creature(state, card) for card in side.battleline)


def _creature(state: State, card: Card) -> int:
    worth = CREATURE + POWER * stats.power(state, card) + ARMOR * stats.armor(state, card)
    worth += KEYWORD * len(card.printed.keywords) + UPGRADE * len(state.upgrades.get(card, ()))
    worth += DAMAGE * state.damage.get(card, 0) + CAPTURED * state.aember.get(card, 0)
    return worth + STUN * (card in state.stunned)
