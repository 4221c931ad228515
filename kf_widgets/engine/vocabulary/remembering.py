"""Words for cards and numbers that an ability needs again after `IT`, `THOSE` and `THAT_MANY` have moved on."""

from __future__ import annotations

from kf_widgets.engine.terms import Amount, Cards, Context, Effect, Number, number
from kf_widgets.engine.vocabulary.words import amount, found_by, targets_of

# Every card that the ability has picked so far.
PICKED = found_by("picked", lambda context: list(dict.fromkeys(context.picked)))
REMEMBERED = found_by("remembered", lambda context: context.remembered)
X = amount("x", lambda context: context.number)


def remember(what: Cards | Amount, *, to: str = "choose") -> Effect:
    """From here on the cards are `REMEMBERED`, or the amount is `X`. `to` names a pick's prompt."""

    def resolve(context: Context) -> None:
        if isinstance(what, Amount):
            context.number = what.value(context)
        else:
            context.verb = to
            context.remembered = tuple(targets_of(context, what) if what.name == "one" else what.find(context))

    return Effect(resolve, "remember", what)


def choose_number(most: Number, then: Effect) -> Effect:
    """ "Up to so many": the active player picks `X`, which may be 0."""

    def resolve(context: Context) -> None:
        numbers = range(max(0, number(context, most)), -1, -1)
        context.number = context.run.ask("how_many", "ability.up-to", numbers)
        context.run.tell("named_number", "ability.up-to", context.state.active, amount=context.number)
        then.resolve(context)

    return Effect(resolve, "choose_number", most, then)
