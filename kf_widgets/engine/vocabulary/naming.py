"""Words that name a card, a trait or a type for the rest of an ability, and for the lasting effects that it sets up."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.cards import DECK_TYPES, CardType
from kf_widgets.engine.features import values_of
from kf_widgets.engine.memory import Feature, Named
from kf_widgets.engine.terms import Cards, Context, Effect
from kf_widgets.engine.vocabulary.words import such_that, targets_of

# Every name that no card of this game has does the same, so one answer stands for them all.
SOMETHING_ELSE = "something_else"


def _of_what_was_named(word: str, feature: Feature) -> Cards:
    return such_that(
        word,
        lambda context, card: any((feature, each) in context.named for each in values_of(context.state, card, feature)),
    )


WITH_THAT_NAME = _of_what_was_named("that_name", "name")
WITH_THAT_TRAIT = _of_what_was_named("that_trait", "trait")
OF_THAT_TYPE = _of_what_was_named("that_type", "type")


def _ask_for(context: Context, feature: Feature, values: Sequence[str]) -> tuple[Named, ...]:
    run = context.run
    answer = run.ask(f"name_{feature}", "ability.naming", [*values, SOMETHING_ELSE])
    if answer == SOMETHING_ELSE:
        run.tell("named_nothing", "ability.naming", context.state.active, detail=feature)
        return ()
    run.tell("named", "ability.naming", context.state.active, detail=Named(feature, answer))
    return (Named(feature, answer),)


def name_card(then: Effect, *, count: int = 1, type: CardType | None = None) -> Effect:
    """The cards are `WITH_THAT_NAME` for what follows. The names on offer are those on the two decks' lists."""

    def resolve(context: Context) -> None:
        state = context.state
        faces = [piece.printed for card in state.place for piece in state.pieces(card)]
        faces += [side.token for side in state.sides if side.token]
        # A made-up creature may have no title either, but its name is then no part of its id.
        real = [each for each in faces if each.title is None and each.name in each.id and not each.is_top_half]
        names = sorted({each.name for each in real if each.type in ((type,) if type else DECK_TYPES)})
        context.named = tuple(each for _ in range(count) for each in _ask_for(context, "name", names))
        then.resolve(context)

    return Effect(resolve, "name_card", then, count, type)


def name_trait(then: Effect) -> Effect:
    """The cards are `WITH_THAT_TRAIT` for what follows. The traits on offer are those in play."""

    def resolve(context: Context) -> None:
        state = context.state
        traits = sorted({trait for card in state.in_play for trait in values_of(state, card, "trait")})
        context.named = _ask_for(context, "trait", traits)
        then.resolve(context)

    return Effect(resolve, "name_trait", then)


def with_type_of(cards: Cards, then: Effect) -> Effect:
    """Cards of their type are `OF_THAT_TYPE` for what follows. With no such card, nothing follows."""

    def resolve(context: Context) -> None:
        types = {each for card in targets_of(context, cards) for each in values_of(context.state, card, "type")}
        if types:
            context.named = tuple(Named("type", each) for each in sorted(types))
            then.resolve(context)

    return Effect(resolve, "with_type_of", cards, then)
