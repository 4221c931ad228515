"""Abilities that wait for something to happen. The card to which it happened is `IT`; who did it, `THAT_PLAYER`."""

from __future__ import annotations

from kf_widgets.engine.abilities import ConstantAbility, Occasion
from kf_widgets.engine.terms import Cards, Effect, Players
from kf_widgets.engine.vocabulary.amounts import active_house_is
from kf_widgets.engine.vocabulary.selectors import EACH_PLAYER, YOU
from kf_widgets.engine.vocabulary.words import condition


def after(occasion: Occasion, effect: Effect, cards: Cards | None = None, by: Players | None = None) -> ConstantAbility:
    """After any occasion, as in `after("creature_reaps", stun(IT), ENEMY_CREATURES)`."""
    hooks: dict[Occasion, Effect] = {occasion: effect}
    return ConstantAbility(occasion, hooks, cards, by)


def after_forging(who: Players, effect: Effect) -> ConstantAbility:
    """After one of these players forges a key, as in `after_forging(OPPONENT, gain(2))`."""
    return after("key_forged", effect, by=who)


def after_choosing(house: str | None, effect: Effect, by: Players = EACH_PLAYER) -> ConstantAbility:
    """After a player chooses this as the active house, or with None any house."""
    ability = after("house_chosen", effect, by=by)
    return ability if house is None else ability.changed(condition=active_house_is(house))


def after_you_choose(house: str, effect: Effect) -> ConstantAbility:
    """After you choose this as the active house, as in `after_you_choose("Dis", gain(1))`."""
    return after_choosing(house, effect, YOU)


def after_playing(cards: Cards, effect: Effect, by: Players = YOU) -> ConstantAbility:
    """After one of these cards is played, as in `after_playing(ARTIFACTS, gain(1))`."""
    return after("card_played", effect, cards, by)


def after_you_discard(cards: Cards, effect: Effect) -> ConstantAbility:
    """From your hand."""
    return after("card_discarded", effect, cards, YOU)


def after_entering(cards: Cards, effect: Effect) -> ConstantAbility:
    """After one of these cards enters play, as in `after_entering(CREATURES, stun(IT))`."""
    return after("enters_play", effect, cards)


def after_reaping(cards: Cards, effect: Effect) -> ConstantAbility:
    """`THAT_MANY` is how many reaps the turn had seen, counting this one but none that it set off."""
    return after("creature_reaps", effect, cards)


def after_fighting(cards: Cards, effect: Effect) -> ConstantAbility:
    """After one of these creatures is used to fight, as in `after_fighting(FRIENDLY_CREATURES, gain(1))`."""
    return after("creature_fights", effect, cards)


def after_using(cards: Cards, effect: Effect, by: Players | None = None) -> ConstantAbility:
    """After one of these cards is used, as in `after_using(ARTIFACTS, gain(1))`."""
    return after("card_used", effect, cards, by)


def after_destruction(cards: Cards, effect: Effect) -> ConstantAbility:
    """After one of these cards is destroyed, as in `after_destruction(ENEMY_CREATURES, gain(1))`."""
    return after("card_destroyed", effect, cards)


def when_this_leaves_play(effect: Effect) -> ConstantAbility:
    """For `from_now_on`: a lasting effect, since the card's own text is gone by then."""
    itself = condition("itself", lambda context: context.card in context.it)
    return after("leaves_play", effect).changed(condition=itself, once=True)
