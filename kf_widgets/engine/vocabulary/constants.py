"""Constant abilities, and the words that make one last for a while."""

from __future__ import annotations

from typing import Any, Unpack

from kf_widgets.engine.abilities import Aspect, ConstantAbility, Keyword
from kf_widgets.engine.cards import by_label
from kf_widgets.engine.memory import Duration, Lasting, Pile
from kf_widgets.engine.terms import Amount, Cards, Condition, Context, Number, Players, SetTo
from kf_widgets.engine.vocabulary.lead_ins import LeadIns, own_abilities_from
from kf_widgets.engine.vocabulary.picks import Pick
from kf_widgets.engine.vocabulary.selectors import ANY_CARD, EACH_PLAYER, IT, SELF, YOU
from kf_widgets.engine.vocabulary.words import targets_in_play, verb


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


def keys_cost(extra: Number, whose: Players = EACH_PLAYER) -> ConstantAbility:
    """Keys cost this much more, or less if it is negative, as in `keys_cost(1, OPPONENT)`."""
    return constant("key_cost", players=whose, value=extra)


def refills(extra: Number, who: Players) -> ConstantAbility:
    """A hand is refilled to this many more cards, or fewer, as in `refills(-1, OPPONENT)`."""
    return constant("refill", players=who, value=extra)


def belongs_to(cards: Cards, house: str | None = None) -> ConstantAbility:
    """With no house named, the active one."""
    return constant("house", cards, value=house)


def deals_in_fights(damage: int) -> ConstantAbility:
    """In a fight, the creature deals this much damage in place of its power."""
    return constant("fight_damage", SELF, value=SetTo(damage))


def enter_ready(cards: Cards, played_by: Players = YOU) -> ConstantAbility:
    """The cards enter play ready, as in `enter_ready(CREATURES)`."""
    return constant("enters_ready", cards, played_by)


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


def cannot_forge(who: Players) -> ConstantAbility:
    """The players can't forge keys, as in `cannot_forge(YOU)`."""
    return constant("cannot_forge", players=who)


def must_choose(who: Players, house: str | None = None) -> ConstantAbility:
    """With no house named, the one that was chosen for the lasting effect."""
    return constant("must_choose", players=who, value=house)


def cannot_choose_it(who: Players) -> ConstantAbility:
    """The players can't choose the house that `choose_house` has named."""
    return constant("cannot_choose", players=who)


def may_play_one(cards: Cards) -> ConstantAbility:
    """You may play one of these cards though it isn't of the active house."""
    return once(constant("may_play", cards, YOU))


def may_play_or_use_one(cards: Cards) -> ConstantAbility:
    """You may play or use one of these cards though it isn't of the active house."""
    hooks: dict[Aspect, None] = {"may_play": None, "may_use": None}
    return ConstantAbility("may_play_or_use", hooks, cards, YOU, once=True)


def may_use(cards: Cards) -> ConstantAbility:
    """You may use these cards though they aren't of the active house."""
    return constant("may_use", cards, YOU)


def may_fight(cards: Cards) -> ConstantAbility:
    """These creatures may fight though they aren't of the active house."""
    return constant("may_fight", cards, YOU)


def set_up_lasting(
    context: Context, ability: ConstantAbility, duration: Duration, cards: Pile = (), tell: bool = True
) -> None:
    lasting = Lasting(
        ability, context.card, context.you, duration, cards, context.house, context.named, model=context.model
    )
    if context.number and any(term.name == "x" for term in ability.walk()):
        lasting = lasting._replace(number=context.number)
    context.state.set_lasting((*context.state.lasting, lasting))
    if tell:
        context.run.tell("lasting_began", "effect.lasting", context.you, cards, other=context.card, detail=lasting)


def _last(context: Context, abilities: tuple[ConstantAbility, ...], duration: Duration) -> None:
    """An ability about a picked card stays with that card; one about a class covers later arrivals too."""
    for at, ability in enumerate(abilities):
        scope = ability.cards
        if scope is None or not (isinstance(scope, Pick) or scope in (IT, SELF)):
            set_up_lasting(context, ability, duration, tell=at == 0)
        elif picked := tuple(targets_in_play(context, scope)):
            set_up_lasting(context, ability, duration, picked, tell=at == 0)


@verb
def this_turn(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply for the rest of the turn, as in `this_turn(gets(NEIGHBORS, power=1))`."""
    _last(context, abilities, "this_turn")


@verb
def on_their_next_turn(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply during the opponent's next turn, as in `on_their_next_turn(keys_cost(2))`."""
    _last(context, abilities, "opponents_next_turn")


@verb
def until_your_next_turn(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply from now until your next turn begins."""
    _last(context, abilities, "until_your_next_turn")


@verb
def on_your_next_turn(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply during your next turn."""
    _last(context, abilities, "your_next_turn")


@verb
def until_end_of_your_next_turn(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply from now until your next turn is over."""
    _last(context, abilities, "through_your_next_turn")


@verb
def while_in_play(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply until this card leaves play."""
    if context.card in context.state.in_play:
        _last(context, abilities, "while_source_in_play")


@verb
def from_now_on(context: Context, *abilities: ConstantAbility) -> None:
    """The abilities apply for the rest of the game."""
    _last(context, abilities, "no_end")
