"""What the tide and active prophecies are worth, in hundredths of an Æmber."""

from __future__ import annotations

from kf_widgets.engine.cards import Card, said_by
from kf_widgets.engine.state import State
from kf_widgets.engine.stats import chain_penalty

# For having the tide, and for each card in play that it then helps or hinders.
TIDE, TIDE_CARD = 10, 45
# Raising the tide again and again piles up chains, and each of those past the sixth costs more than one card.
CARD_LOST_TO_CHAINS = -60
LIKELY_FATE, FATE, UNSEEN_FATE = 90, 60, 40
# What an opponent can hardly get through a turn without.
EVERYDAY_OCCASIONS = frozenset(("creature_reaps", "card_played", "house_chosen"))


def cares_about_tide(card: Card) -> bool:
    return not said_by(card.printed).isdisjoint(("high_tide", "low_tide", "tide_raised"))


def _worth(state: State, player: int, seat: int) -> int:
    """As `seat` sees it, who can't look under the other player's prophecies."""
    worth = 0
    if state.tide is not None:
        worth += CARD_LOST_TO_CHAINS * sum(chain_penalty(n + 1) - 1 for n in range(state.sides[player].chains))
    if state.tide == player:
        words = (
            ("high_tide" if controller == player else "low_tide", card) for card, controller in state.in_play.items()
        )
        worth += TIDE + TIDE_CARD * sum(word in said_by(card.printed) for word, card in words)
    for prophecy in state.sides[player].prophecies:
        for card in state.under.get(prophecy, ()):
            if player != seat:
                worth += UNSEEN_FATE
            elif "fate" in card.printed.own:
                worth += FATE if EVERYDAY_OCCASIONS.isdisjoint(said_by(prophecy.printed)) else LIKELY_FATE
    return worth


def edge_in_tide_and_prophecies(state: State, seat: int) -> int:
    if state.tide is None and not state.under:
        return 0
    return _worth(state, seat, seat) - _worth(state, 1 - seat, seat)
