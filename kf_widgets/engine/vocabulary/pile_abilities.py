"""Constant and triggered abilities about piles, and text that works while its card lies in one."""

from __future__ import annotations

from kf_widgets.engine.abilities import ConstantAbility, PlayRule
from kf_widgets.engine.terms import Effect, Number, Players
from kf_widgets.engine.vocabulary.constants import constant
from kf_widgets.engine.vocabulary.selectors import ANY_CARD, YOU
from kf_widgets.engine.vocabulary.triggers import after

# Only an ability can discard it from a hand.
KEPT_IN_HAND = PlayRule("kept_in_hand")
ARCHIVED_FACE_UP = PlayRule("archived_face_up")
# While it is in your archives, you take any number of them in step 2.
OPENS_ARCHIVES = PlayRule("opens_archives")


def from_discard(*abilities: ConstantAbility) -> PlayRule:
    """The abilities work while this card is in your discard pile, and not while it is in play."""
    return PlayRule("from_discard", *abilities, rule="zone.abilities-in-discard")


def refills(extra: Number, who: Players) -> ConstantAbility:
    """A hand is refilled to this many more cards, or fewer, as in `refills(-1, OPPONENT)`."""
    return constant("refill", players=who, value=extra)


def cannot_discard(who: Players) -> ConstantAbility:
    """The players can't discard from their hands, even through an ability."""
    return constant("cannot_discard", players=who)


def after_discarding(who: Players, effect: Effect) -> ConstantAbility:
    """After one of these players discards any card, which is `IT`, from their hand."""
    return after("card_discarded", effect, ANY_CARD, who)


def after_drawing(who: Players, effect: Effect) -> ConstantAbility:
    """After each card that one of these players draws."""
    return after("card_drawn", effect, by=who)


def after_your_action(effect: Effect) -> ConstantAbility:
    """As an action that you played is about to be put in the discard pile. It is `IT`, unless it has gone elsewhere."""
    return after("action_resolved", effect, by=YOU)
