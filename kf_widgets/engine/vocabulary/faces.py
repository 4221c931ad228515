"""Words for cards that count as something else: token creatures, copies, and cards of another type."""

from __future__ import annotations

from kf_widgets.engine.abilities import Ability, ConstantAbility, PlayRule
from kf_widgets.engine.cards import CardType, Printed, altered
from kf_widgets.engine.rules import entering
from kf_widgets.engine.terms import Cards, Context, FaceChange
from kf_widgets.engine.vocabulary.constants import constant
from kf_widgets.engine.vocabulary.words import such_that, verb

TOKEN_CREATURES = such_that("token_creatures", lambda _, card: card.form == "token")


@verb
def make_token(context: Context) -> None:
    """It becomes `IT`."""
    token = entering.make_token(context.run, context.you)
    context.it = (token,) if token else ()
    context.did(len(context.it), bool(token), context.it)


def becomes(cards: Cards, type: CardType, *, power: int = 0, armor: int = 0, blank: bool = False) -> ConstantAbility:
    """The cards are of this type, and move to its row. A creature needs a `power`."""

    def change(_: Context, printed: Printed) -> Printed:
        return altered(printed, type=type, power=power, armor=armor, abilities=() if blank else printed.abilities)

    return constant("face", cards, value=FaceChange(change, "becomes", type, power=power, armor=armor, blank=blank))


def are_copies_of_this(cards: Cards) -> ConstantAbility:
    return constant("face", cards, value=FaceChange(lambda context, _: context.card.printed, "copy_of_this"))


def played_as_copy_of(cards: Cards, rule: str = "ability.follow-text") -> PlayRule:
    """The action is played as a copy of one of these cards."""
    return PlayRule("copies", cards, rule=rule)


def playable_as_upgrade(*abilities: Ability) -> PlayRule:
    """The player chooses. As an upgrade, it has these abilities in place of its own."""
    return PlayRule("as_upgrade", *abilities)
