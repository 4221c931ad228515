"""What the cards of one game ask about. A game remembers and offers some things only if a card can tell."""

from __future__ import annotations

from kf_widgets.engine.cards import Printed, said_by
from kf_widgets.engine.state import State


def printed_in(state: State) -> set[Printed]:
    """Every card of the game, wherever it is, and whatever it is in play as."""
    found = {card.printed for card in state.place}
    found.update([piece.printed for card in state.in_play if card.form for piece in state.pieces(card)])
    return found.union([side.token for side in state.sides if side.token])


def any_card_says(state: State, *words: str) -> bool:
    return any(not said.isdisjoint(words) for said in map(said_by, printed_in(state)))
