"""Words for cards that count as something else: copies, cards of another type, and changed text boxes."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from kf_widgets.engine import stats
from kf_widgets.engine.abilities import Ability, ConstantAbility, Keyword, Label, PlayRule
from kf_widgets.engine.cards import Card, CardType, Printed, altered, textless
from kf_widgets.engine.rules import battleline
from kf_widgets.engine.rules.upgrades import text_as_upgrade
from kf_widgets.engine.sources import face, index
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Cards, Context, Effect, FaceChange
from kf_widgets.engine.vocabulary.constants import constant
from kf_widgets.engine.vocabulary.lasting import set_up_lasting
from kf_widgets.engine.vocabulary.selectors import HOST, SELF
from kf_widgets.engine.vocabulary.words import targets_in_play, targets_of, verb

# Types


def becomes(
    cards: Cards, type: CardType, *keywords: Keyword, power: int = 0, armor: int = 0, blank: bool = False
) -> ConstantAbility:
    """The cards are of this type, and move to its row. A creature needs a `power`."""

    def change(_: Context, printed: Printed) -> Printed:
        abilities = keywords if blank else (*printed.abilities, *keywords)
        return altered(printed, type=type, power=power, armor=armor, abilities=abilities)

    becoming = FaceChange(change, "becomes", type, *keywords, power=power, armor=armor, blank=blank)
    return constant("face", cards, value=becoming)


@verb
def animate(context: Context, *abilities: ConstantAbility, anywhere: bool = False) -> None:
    """Your artifact joins your battleline for good, as in `animate(becomes(SELF, "creature", power=5))`."""
    run, state = context.run, context.state
    for card in targets_in_play(context, abilities[0].cards):
        if state.in_play[card] != context.you:
            run.tell("not_yours_to_move", "creature.move", context.you, (card,))
            continue
        for ability in abilities:
            if not any(each.ability is ability and card in each.cards for each in state.lasting):
                set_up_lasting(context, ability, "no_end", (card,), tell=ability is abilities[0])
        if state.zone(card) == "battleline":
            (battleline.move_anywhere if anywhere else battleline.move_to_flank)(run, card)
        elif stats.is_creature(state, card):
            battleline.follow_type(run, card, "anywhere" if anywhere else None)


# Text boxes


def blank(cards: Cards) -> ConstantAbility:
    """The cards have no keywords or abilities, printed or gained. They keep their traits."""
    return constant("blank", cards)


def gains_trait(cards: Cards, trait: str) -> ConstantAbility:
    """As in `gains_trait(NEIGHBORS, "mutant")`."""
    return constant("gains_trait", cards, value=trait)


def loses_traits(cards: Cards) -> ConstantAbility:
    """The cards have no traits, printed or gained."""
    return constant("loses_traits", cards)


def doubles_as(cards: Cards, own: Label, also: Label) -> ConstantAbility:
    """Their abilities with one lead-in have another too, as in `doubles_as(FRIENDLY_CREATURES, "play", "reap")`."""
    return constant("doubles_as", cards, value=(own, also))


# Copies


def played_as_copy_of(cards: Cards, rule: str = "card.copy") -> PlayRule:
    """The card is played as a copy of one of these cards."""
    return PlayRule("copies", cards, rule=rule)


def copying(cards: Cards, then: Effect) -> Effect:
    """One creature is the model for the lasting effect that follows: see the next three words."""
    takes_text = any(term.name == "gains_its_text" for term in then.walk())

    def resolve(context: Context) -> None:
        context.verb = "copying"
        for card in targets_of(context, cards)[:1]:
            is_blank = takes_text and _is_blank(context.state, card)
            context.model = textless(card.printed) if is_blank else stats.model(context.state, card)
            context.house = None if card.house == context.model.house else card.house
            upgrades = context.state.upgrades.get(card, ()) if takes_text and not is_blank else ()
            context.model_upgrades = tuple(each.printed.original for each in upgrades)
            then.resolve(context)
            context.model = context.house = None
            context.model_upgrades = ()
            # To copy one model again adds nothing, or a creature that gains this very ability would never stop.
            effects = context.state.lasting
            context.state.set_lasting(
                each for at, each in enumerate(effects) if not each.model or each not in effects[at + 1 :]
            )

    return Effect(resolve, "copying", cards, then)


def _is_blank(state: State, card: Card) -> bool:
    """By `blank`, or as an artifact that has become a creature without its text."""
    lost_its_text = card.type == "artifact" and not set(card.printed.abilities) <= set(face(state, card).abilities)
    return lost_its_text or card in index(state).blank


def _model(context: Context) -> Printed:
    assert context.source.lasting
    return context.source.lasting.model or context.card.printed


def are_its_copies(cards: Cards) -> ConstantAbility:
    """The token creatures are copies of the model, in name, house, numbers and text."""

    def change(context: Context, _: Printed) -> Printed:
        return altered(_model(context), house=context.house) if context.house else _model(context)

    return constant("face", cards, value=FaceChange(change, "are_its_copies"))


def gains_its_text(cards: Cards) -> ConstantAbility:
    """The cards gain the model's text box: its traits, keywords and abilities, with those that upgrades gave it."""

    def change(context: Context, printed: Printed) -> Printed:
        assert context.source.lasting
        given = (each for upgrade in context.source.lasting.model_upgrades for each in _text_given_by(upgrade))
        return _with_more_text(printed, _model(context).traits, (*_model(context).abilities, *given))

    return constant("face", cards, value=FaceChange(change, "gains_its_text"))


@lru_cache(maxsize=256)
def _text_given_by(upgrade: Printed) -> tuple[Ability, ...]:
    """What it puts in its creature's text box, as that creature's own. Power and armor are no text."""
    text: list[Ability] = []
    for gift in text_as_upgrade(upgrade) or upgrade.abilities:
        if isinstance(gift, ConstantAbility) and gift.name == "gets" and gift.cards is HOST:
            hooks: Any = {hook: value for hook, value in gift.hooks.items() if hook not in ("power", "armor")}
            text += [ConstantAbility("gets", hooks, SELF, condition=gift.condition)] if hooks else []
    return tuple(text)


def takes_its_body(cards: Cards) -> ConstantAbility:
    """The cards have the model's power, and gain its armor, traits and keywords."""

    def change(context: Context, printed: Printed) -> Printed:
        model = _model(context)
        keywords = tuple(each for each in model.abilities if isinstance(each, Keyword))
        gainer = _with_more_text(printed, model.traits, keywords)
        return altered(gainer, power=model.power, armor=printed.armor + model.armor)

    return constant("face", cards, value=FaceChange(change, "takes_its_body"))


@lru_cache(maxsize=1024)
def _with_more_text(printed: Printed, traits: tuple[str, ...], abilities: tuple[Ability, ...]) -> Printed:
    """Two instances of a keyword with a number add up (keyword.stacking)."""
    gained = [
        Keyword(each.keyword, each.value + printed.keywords[each.keyword])
        if isinstance(each, Keyword) and each.args and each.keyword in printed.keywords
        else each
        for each in abilities
    ]
    all_traits = tuple(dict.fromkeys((*printed.traits, *traits)))
    return altered(printed, traits=all_traits, abilities=(*printed.abilities, *gained))
