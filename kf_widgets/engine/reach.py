"""Which constant abilities reach which card, as far as that depends only on where the cards in play stand.

Asking every ability about every card grows as the square of the table. Most abilities can instead be asked once for
their cards, and the answer holds until a card enters play, leaves it or moves.
"""

from __future__ import annotations

from kf_widgets.engine.abilities import Aspect
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Changes
from kf_widgets.engine.sources import index
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context

_NONE: Changes = (0, ())


def within_reach(state: State, aspect: Aspect) -> list[Card]:
    """The creatures and artifacts to which any ability with this aspect may apply."""
    return [card for card, found in changes(state, aspect).items() if found is not _NONE]


def changes(state: State, aspect: Aspect) -> dict[Card, Changes]:
    """For each creature and artifact. Worked out when first needed, and shared by copies of the state."""
    if state.index is None:
        index(state)
    if state.reach is None:
        state.reach = {}
    found = state.reach.get(aspect)
    if found is None:
        found = state.reach[aspect] = _gathered(state, aspect)
    return found


def _gathered(state: State, aspect: Aspect) -> dict[Card, Changes]:
    constants, table = index(state), state.table()
    found: dict[Card, Changes] = dict.fromkeys(table, _NONE)
    # What an ability makes of flanks and houses can change with no card moving. A lasting effect can outlive its card.
    steady = "flank" not in constants and "house" not in constants
    for source in constants.get(aspect, ()):
        ability = source.ability
        by_place = steady and ability.goes_by_place and not (source.lasting or source.granted_by)
        is_fixed = by_place and type(source.value) is int and ability.condition is None and ability.players is None
        picked = dict.fromkeys(source.lasting.cards) if source.lasting and ability.cards is not None else None
        for card in ability.cards.find(Context(state, source)) if by_place else picked or table:
            if card in found:
                fixed, others = found[card]
                found[card] = (fixed + source.value, others) if is_fixed else (fixed, (*others, source))
    return found
