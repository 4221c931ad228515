"""How a plain function becomes a word of the vocabulary."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec

from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Refusal
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.sides import HIDDEN_ZONES
from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Amount, Cards, Condition, Context, Effect, Find, Number, Test, number

P = ParamSpec("P")


def verb(function: Callable[Concatenate[Context, P], None]) -> Callable[P, Effect]:
    """Turn `steal(context, amount)` into `steal(amount)`, an effect after which the game settles."""
    return _word(function, settles=True)


def replacement(function: Callable[Concatenate[Context, P], None]) -> Callable[P, Effect]:
    """A verb that amends an event in the middle of a rule, where the game must not settle yet."""
    return _word(function, settles=False)


def _word(function: Callable[Concatenate[Context, P], None], settles: bool) -> Callable[P, Effect]:
    name = function.__name__.lstrip("_")

    @wraps(function)
    def declare(*args: P.args, **options: P.kwargs) -> Effect:
        def resolve(context: Context) -> None:
            context.verb = name
            function(context, *args, **options)
            if settles:
                settle(context.run)

        return Effect(resolve, name, *args, **options)

    return declare


def such_that(name: str, test: Test, *args: object) -> Cards:
    """The cards that pass a test."""
    return Cards(test, None, name, *args)


def found_by(name: str, find: Find, *args: object) -> Cards:
    """The cards that a function finds."""
    return Cards(lambda context, card: card in find(context), find, name, *args)


def amount(name: str, value: Callable[[Context], int], *args: object) -> Amount:
    return Amount(value, name, *args)


def condition(name: str, holds: Callable[[Context], bool], *args: object) -> Condition:
    return Condition(holds, name, *args)


def number_for(context: Context, value: Number, card: Card) -> int:
    """An amount that may depend on the card to which it is applied."""
    context.candidate = card
    return number(context, value)


def pieces_of(context: Context, cards: Sequence[Card]) -> list[Card]:
    """What they are out of play: a token creature's own card, or both halves of a gigantic creature."""
    return [piece for card in cards for piece in context.state.pieces(card)]


# The ways in which the log says why a word did nothing.


def tell_nothing_counted(context: Context) -> None:
    context.run.tell("nothing_counted", "ability.for-each", context.you)


def tell_no_target(context: Context) -> None:
    context.run.tell_once("no_target", "ability.do-as-much", context.you)


def tell_refused(context: Context, card: Card, refusal: Refusal) -> None:
    context.run.tell("refused", refusal.rule, context.you, (card,), detail=refusal)


def tell_condition_unmet(context: Context) -> None:
    context.run.tell("condition_unmet", "ability.follow-text", context.you)


def is_hidden(cards: Cards) -> bool:
    return any(term.name in HIDDEN_ZONES for term in cards.walk())


def tell_none_picked(context: Context, rule: str) -> None:
    """From a hidden zone: the log must not tell the opponent whether there was a card to pick."""
    context.run.tell("none_picked", rule, context.state.active)


def _may_pick_none(word: Term) -> bool:
    return word.name in ("up_to", "any_number") or (word.name == "all_different" and word.args[-1])


def targets_of(context: Context, cards: Cards) -> Sequence[Card]:
    """The cards that a verb acts on. If there are none, the log says so."""
    run, answers = context.run, context.run.given
    if found := cards.find(context):
        return found
    is_optional = any(map(_may_pick_none, cards.walk()))
    if is_optional and is_hidden(cards):
        tell_none_picked(context, "ability.up-to")
    elif is_optional and run.given != answers:
        run.tell("picked_none", "ability.up-to", context.state.active)
    elif cards.name in ("several", "spread") and number(context, cards.args[0]) <= 0:
        tell_nothing_counted(context)
    elif cards.name in ("it", "those"):
        run.tell_once("no_target", "ability.do-as-much", context.you, implied_by=("picked_none", "none_picked"))
    else:
        tell_no_target(context)
    return found


def targets_in_play(context: Context, cards: Cards) -> list[Card]:
    return [card for card in targets_of(context, cards) if card in context.state.in_play]
