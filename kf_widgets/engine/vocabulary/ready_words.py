"""Words that ready and exhaust cards, keep them exhausted, or wait for them to be readied."""

from __future__ import annotations

from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import readying
from kf_widgets.engine.terms import Cards, Context, Effect, Players
from kf_widgets.engine.vocabulary.amounts import exists
from kf_widgets.engine.vocabulary.constants import constant
from kf_widgets.engine.vocabulary.selectors import READY, SELF
from kf_widgets.engine.vocabulary.triggers import after
from kf_widgets.engine.vocabulary.words import targets_in_play, verb

EXHAUSTED = ~READY
IS_EXHAUSTED = exists(SELF & EXHAUSTED)


def make_ready(context: Context, card: Card) -> None:
    readying.ready(context.run, (card,), context.you)


@verb
def ready(context: Context, cards: Cards) -> None:
    """Ready cards in play, as in `ready(one(NEIGHBORS))`."""
    targets = targets_in_play(context, cards)
    readied = readying.ready(context.run, targets, context.you)
    context.did(len(readied), bool(targets) and len(readied) == len(targets), readied)


@verb
def exhaust(context: Context, cards: Cards) -> None:
    """Exhaust cards in play, as in `exhaust(one(ENEMY_CREATURES))`."""
    targets = targets_in_play(context, cards)
    exhausted = [card for card in targets if readying.exhaust(context.run, card)]
    context.did(len(exhausted), bool(targets) and len(exhausted) == len(targets), exhausted)


def cannot_ready(cards: Cards) -> ConstantAbility:
    """Neither step 4 nor an ability readies the cards. They can still enter play ready."""
    return constant("cannot_ready", cards)


def stays_exhausted(cards: Cards) -> ConstantAbility:
    """Step 4 doesn't ready the cards, though an ability can."""
    return constant("stays_exhausted", cards)


def after_readying(cards: Cards, effect: Effect, by: Players | None = None) -> ConstantAbility:
    """After one of these cards is readied, in step 4 or by an ability."""
    return after("card_readied", effect, cards, by)
