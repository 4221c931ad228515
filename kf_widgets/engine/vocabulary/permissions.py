"""Words for what may, and what cannot, be played or used."""

from __future__ import annotations

from kf_widgets.engine.abilities import Aspect, ConstantAbility
from kf_widgets.engine.terms import Cards, Effect, Players
from kf_widgets.engine.vocabulary.constants import constant, once
from kf_widgets.engine.vocabulary.selectors import ANY_CARD, YOU


def may_play(cards: Cards) -> ConstantAbility:
    """You may play any number of these cards, whatever the active house and even on the game's first turn."""
    return constant("may_play", cards, YOU)


def may_play_one(cards: Cards) -> ConstantAbility:
    """You may play one of these cards though it isn't of the active house."""
    return once(constant("may_play", cards, YOU))


def play_as_active(cards: Cards) -> ConstantAbility:
    """You play these cards as if they were of the active house."""
    return constant("playable_as_active", cards, YOU)


def may_play_or_use_one(cards: Cards) -> ConstantAbility:
    """You may play or use one of these cards though it isn't of the active house."""
    hooks: dict[Aspect, None] = {"may_play": None, "may_use": None}
    return ConstantAbility("may_play_or_use", hooks, cards, YOU, once=True)


def may_use(cards: Cards) -> ConstantAbility:
    """You may use these cards though they aren't of the active house."""
    return constant("may_use", cards, YOU)


def may_use_one(cards: Cards) -> ConstantAbility:
    """You may use one of these cards though it isn't of the active house."""
    return once(constant("may_use", cards, YOU))


def may_reap(cards: Cards) -> ConstantAbility:
    """These creatures may reap though they aren't of the active house. With `once`, one of them may."""
    return constant("may_reap", cards, YOU)


def may_fight(cards: Cards) -> ConstantAbility:
    """These creatures may fight though they aren't of the active house."""
    return constant("may_fight", cards, YOU)


def cannot_play(who: Players, cards: Cards = ANY_CARD) -> ConstantAbility:
    """As in `cannot_play(OPPONENT, ACTIONS)`."""
    return constant("cannot_play", cards, who)


def cannot_use(cards: Cards) -> ConstantAbility:
    """The cards can't be used, as in `cannot_use(ARTIFACTS)`."""
    return constant("cannot_use", cards)


def cannot_reap(cards: Cards) -> ConstantAbility:
    """The creatures can't reap, as in `cannot_reap(ENEMY_CREATURES)`."""
    return constant("cannot_reap", cards)


def cannot_fight(cards: Cards) -> ConstantAbility:
    """The creatures can't be used to fight, as in `cannot_fight(SELF)`."""
    return constant("cannot_fight", cards)


def cannot_attack(attackers: Cards, targets: Cards) -> ConstantAbility:
    """As in `cannot_attack(SELF, ON_FLANK)`."""
    return constant("cannot_attack", attackers, value=targets)


def costs_to_use(cards: Cards, cost: Effect) -> ConstantAbility:
    """Before one of the cards is used, this must be done in full."""
    return constant("use_cost", cards, value=cost)
