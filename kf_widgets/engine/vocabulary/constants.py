"""The general words for constant abilities."""

from __future__ import annotations

from typing import Any, Unpack

from kf_widgets.engine.abilities import Aspect, ConstantAbility, Keyword
from kf_widgets.engine.cards import by_label
from kf_widgets.engine.terms import Amount, Cards, Condition, Number, Players
from kf_widgets.engine.vocabulary.lead_ins import LeadIns, own_abilities_from


def constant(
    aspect: Aspect, cards: Cards | None = None, players: Players | None = None, value: Any = None
) -> ConstantAbility:
    """Change one aspect of the game, for these cards and players."""
    hooks: dict[Aspect, Any] = {aspect: value}
    return ConstantAbility(aspect, hooks, cards, players)


def gets(
    cards: Cards, *gained: Keyword | ConstantAbility, power: Number = 0, armor: Number = 0, **lead_ins: Unpack[LeadIns]
) -> ConstantAbility:
    """The cards get more power or armor, keywords, or abilities."""
    hooks: dict[Aspect, Any] = {}
    if isinstance(power, Amount) or power:
        hooks["power"] = power
    if isinstance(armor, Amount) or armor:
        hooks["armor"] = armor
    hooks.update({each.keyword: each.value for each in gained if isinstance(each, Keyword)})
    if constants := tuple(each for each in gained if isinstance(each, ConstantAbility)):
        hooks["standing"] = constants
    own: Any = by_label(own_abilities_from(lead_ins))
    hooks.update(own)
    return ConstantAbility("gets", hooks, cards)


def loses(cards: Cards, *keywords: Keyword) -> ConstantAbility:
    """The cards lose keywords, as in `loses(ENEMY_CREATURES, ELUSIVE)`."""
    return constant("loses_keywords", cards, value=tuple(each.keyword for each in keywords))


def as_long_as(condition: Condition, ability: ConstantAbility) -> ConstantAbility:
    """As in `as_long_as(YOUR_TURN, gets(SELF, power=2))`."""
    return ability.changed(condition=condition if ability.condition is None else condition & ability.condition)


def once(ability: ConstantAbility) -> ConstantAbility:
    """The ability is spent when it is used: for the turn on a card, and for good in a lasting effect."""
    return ability.changed(once=True)
