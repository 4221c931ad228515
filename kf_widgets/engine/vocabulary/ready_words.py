"""Words for what keeps cards exhausted, and for what waits for them to be readied."""

from __future__ import annotations

from kf_widgets.engine.abilities import ConstantAbility, Keyword
from kf_widgets.engine.terms import Cards, Effect, Players
from kf_widgets.engine.vocabulary.amounts import exists
from kf_widgets.engine.vocabulary.constants import constant
from kf_widgets.engine.vocabulary.selectors import READY, SELF
from kf_widgets.engine.vocabulary.triggers import after

ENTRENCH = Keyword("entrench")
EXHAUSTED = ~READY
IS_EXHAUSTED = exists(SELF & EXHAUSTED)


def cannot_ready(cards: Cards) -> ConstantAbility:
    """Neither step 4 nor an ability readies the cards. They can still enter play ready."""
    return constant("cannot_ready", cards)


def stays_exhausted(cards: Cards) -> ConstantAbility:
    """Step 4 doesn't ready the cards, though an ability can."""
    return constant("stays_exhausted", cards)


def after_readying(cards: Cards, effect: Effect, by: Players | None = None) -> ConstantAbility:
    """After one of these cards is readied, in step 4 or by an ability."""
    return after("card_readied", effect, cards, by)
