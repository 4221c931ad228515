"""The features by which abilities compare cards, or name them."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Feature
from kf_widgets.engine.sources import face
from kf_widgets.engine.state import State


def values_of(state: State, card: Card, feature: Feature) -> Sequence[str]:
    """A card can have several houses and traits, and only a creature has a power."""
    if feature == "house":
        return stats.houses(state, card)
    if feature == "power":
        return (str(stats.power(state, card)),) if stats.is_creature(state, card) else ()
    printed = face(state, card)
    if feature == "trait":
        return printed.traits
    return (printed.type if feature == "type" else printed.name,)
