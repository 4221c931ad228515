"""Words that find a player from a card, and conditions about a player."""

from __future__ import annotations

from kf_widgets.engine import stats
from kf_widgets.engine.terms import Cards, Condition, Players
from kf_widgets.engine.vocabulary.selectors import IT, players_who
from kf_widgets.engine.vocabulary.words import condition

ACTIVE_PLAYER = Players(lambda context: (context.state.active,), "active_player")
OVERWHELMED = condition("overwhelmed", lambda context: stats.is_overwhelmed(context.state, context.you))


def controller_of(cards: Cards) -> Players:
    """Once for each of the cards. A card that has just left play counts for whoever last controlled it."""
    return Players(lambda context: [*map(context.state.controller, cards.find(context))], "controller_of", cards)


ITS_CONTROLLER = controller_of(IT)


def true_of(players: Players, holds: Condition) -> Condition:
    """The condition, read with one of these players as "you", as in `true_of(ITS_CONTROLLER, HIGH_TIDE)`."""
    fitting = players_who(holds)
    return condition(
        "true_of", lambda context: not {*players.find(context)}.isdisjoint(fitting.find(context)), players, holds
    )
