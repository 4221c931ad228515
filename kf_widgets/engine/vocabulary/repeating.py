"""Words for repeating the preceding effect, and for doing something for each of some cards."""

from __future__ import annotations

from kf_widgets.engine.terms import Cards, Condition, Context, Effect
from kf_widgets.engine.vocabulary.words import condition, targets_of

# As in `repeat_while(effect, YOU_WISH)`. It asks, so it comes last among the conditions.
YOU_WISH = condition("you_wish", lambda context: context.run.confirm("repeat", "ability.repeat"))


def repeat_once(effect: Effect, again: Condition | Effect) -> Effect:
    """ "Repeat the preceding effect": if the condition then holds, or if a second effect is then done in full."""

    def resolve(context: Context) -> None:
        effect.resolve(context)
        if isinstance(again, Effect):
            context.complete = True
            again.resolve(context)
        if context.complete if isinstance(again, Effect) else again.holds(context):
            context.run.tell("repeated", "ability.repeat-preceding", context.you)
            effect.resolve(context)
        else:
            context.run.tell("not_repeated", "ability.repeat-preceding", context.you)

    return Effect(resolve, "repeat_once", effect, again)


def for_each(cards: Cards, effect: Effect) -> Effect:
    """Resolve the effect with each of the cards as `IT`. Where their order can matter, use `one_at_a_time`."""

    def resolve(context: Context) -> None:
        for card in tuple(targets_of(context, cards)):
            context.it = (card,)
            effect.resolve(context)

    return Effect(resolve, "for_each", cards, effect)
