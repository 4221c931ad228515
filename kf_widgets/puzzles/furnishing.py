"""What the later sets keep apart from the cards in play. A puzzle's table has it only while a card there asks for it.

Prophecies, which hide a card, and Archon powers are never kept.
"""

from __future__ import annotations

from itertools import cycle, islice

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.piles import HAUNTING_PILE, is_haunted
from kf_widgets.engine.state import State
from kf_widgets.game.card_rules import asks_about_tide, rules_of
from kf_widgets.puzzles.tables import Position, card_ids, with_fields


def with_furnishings(table: Position, state: State) -> Position:
    """All that the game has, from the active player's seat: the tide, the tokens, and a haunted player's pile."""
    taken = set(card_ids(table))
    for seat, player in enumerate((state.active, 1 - state.active)):
        side = state.sides[player]
        spare = [card.id for card in side.discard if card.id not in taken and card.house == card.printed.house]
        haunting = [*islice(cycle(spare), HAUNTING_PILE)] if is_haunted(state, player) else []
        table = with_fields(table, seat, token=side.token and side.token.id, discard=haunting)
    if state.tide is None:
        return table
    return {**table, "tide": state.tide ^ state.active if isinstance(state.tide, int) else state.tide}


def furnished(table: Position, source: Position) -> Position:
    """With as much of the source's as its cards ask for."""
    cards = [LIBRARY[each] for each in card_ids(table)]
    rules = {rule for card in cards for rule in rules_of(card)}
    wanted = {
        "token": "creature.token" in rules or any(card.is_token for card in cards),
        "discard": "discard.haunted" in rules,
    }
    for seat, side in enumerate(source["players"]):
        table = with_fields(table, seat, **{name: is_wanted and side.get(name) for name, is_wanted in wanted.items()})
    tide = {"tide": source["tide"]} if "tide" in source and any(map(asks_about_tide, cards)) else {}
    return {name: value for name, value in table.items() if name != "tide"} | tide
