"""Words for fights, and for what bends damage and destruction."""

from __future__ import annotations

from kf_widgets.engine.abilities import ConstantAbility, Keyword, Label
from kf_widgets.engine.cards import Card
from kf_widgets.engine.terms import Cards, Condition, Context, Effect, SetTo
from kf_widgets.engine.vocabulary.constants import as_long_as, constant
from kf_widgets.engine.vocabulary.selectors import SELF
from kf_widgets.engine.vocabulary.triggers import after
from kf_widgets.engine.vocabulary.words import found_by, such_that


def _is_fighting(context: Context, card: Card) -> bool:
    fight = context.state.fight
    return fight is not None and fight.striking and card in (fight.attacker, fight.target)


# The two creatures of a fight, while they exchange blows and not before.
FIGHTING = such_that("fighting", _is_fighting)
# What the ability's latest damage was dealt to, and what its latest damage or `destroy` destroyed.
DAMAGED_THIS_WAY = found_by("damaged_this_way", lambda context: list(dict.fromkeys(context.damaged)))
DESTROYED_THIS_WAY = found_by("destroyed_this_way", lambda context: context.destroyed)
# The cards that have left play in this move by being destroyed, whatever destroyed them.
JUST_DESTROYED = such_that("just_destroyed", lambda context, card: card in context.state.fallen)


def deals_in_fights(damage: int) -> ConstantAbility:
    """In a fight, the creature deals this much damage in place of its power."""
    return constant("fight_damage", SELF, value=SetTo(damage))


def ignores_when_attacking(*keywords: Keyword, armor: bool = False) -> ConstantAbility:
    """While this creature attacks, these keywords of other creatures do nothing, nor perhaps their armor."""
    names = tuple(each.keyword for each in keywords)
    return constant("ignores_keywords", SELF, value=("armor", *names) if armor else names)


def immune_to(dealers: Cards, cards: Cards = SELF) -> ConstantAbility:
    """The creatures can't be dealt damage by these cards, whether in a fight or by an ability."""
    return constant("immune_to", cards, value=dealers)


def destroyed_if(condition: Condition) -> ConstantAbility:
    """This card is destroyed as soon as the condition holds."""
    return as_long_as(condition, constant("destroyed_at_once", SELF))


def loses_abilities(cards: Cards, label: Label) -> ConstantAbility:
    """The cards lose their abilities with this lead-in, as in `loses_abilities(ENEMY_CREATURES, "destroyed")`."""
    return constant("loses_abilities", cards, value=(label,))


def after_damage_to(cards: Cards, effect: Effect) -> ConstantAbility:
    """After one of these creatures is dealt damage that nothing has prevented."""
    return after("creature_damaged", effect, cards)


def after_destruction_in_a_fight(cards: Cards, effect: Effect) -> ConstantAbility:
    """After the damage of a fight, splash-attack included, destroys one of these creatures."""
    return after("destroyed_in_fight", effect, cards)
