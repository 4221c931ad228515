"""Words for cards that are played, for how they arrive, and for resolving another card's abilities."""

from __future__ import annotations

from kf_widgets.engine import timing
from kf_widgets.engine.abilities import ConstantAbility, Label
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Trigger, TriggerEvent
from kf_widgets.engine.rules.arriving import Arrival
from kf_widgets.engine.sources import face, lead_in_abilities
from kf_widgets.engine.terms import Cards, Context, Players
from kf_widgets.engine.vocabulary.constants import constant, once
from kf_widgets.engine.vocabulary.selectors import YOU
from kf_widgets.engine.vocabulary.words import condition, such_that, targets_of, verb

# Either half of a gigantic creature, out of play.
GIGANTIC_HALVES = such_that("halves", lambda _, card: bool(card.printed.other_half) and card.form is None)

# This card has been used just once this turn, counting the use that is under way.
FIRST_USE = condition("first_use", lambda context: context.state.marks.count(("used", context.card)) == 1)


def _is_of_a_type_played(context: Context, card: Card) -> bool:
    kind = face(context.state, card).type
    return any(record.kind.startswith("played") and record.type == kind for record in context.state.this_turn)


# The cards of a type that has been played this turn.
OF_A_TYPE_PLAYED = such_that("of_a_type_played", _is_of_a_type_played)


def enter_ready(cards: Cards, played_by: Players = YOU) -> ConstantAbility:
    """The cards enter play ready, as in `enter_ready(CREATURES)`."""
    return constant("enters_ready", cards, played_by)


def enter_with(cards: Cards, status: Arrival) -> ConstantAbility:
    """The cards enter play with a status, as in `enter_with(ENEMY_CREATURES, "stunned")`."""
    return constant("enters_with", cards, value=(status,))


def next_may_enter(cards: Cards, *ways: Arrival) -> ConstantAbility:
    """For a lasting effect: you may have the next of these cards to enter play on your side do it in these ways."""
    return once(constant("enters_with", cards, YOU, ways))


def play_abilities_resolve_again(cards: Cards, played_by: Players = YOU) -> ConstantAbility:
    """When one of these cards is played, each of its "Play:" abilities resolves one more time."""
    return constant("resolves_again", cards, played_by)


def borrowable(context: Context, label: Label, lender: Card) -> list[Trigger]:
    """Once borrowed, an ability can't borrow itself again: that would only go round in circles."""
    sources = lead_in_abilities(context.state, lender, label)
    sources = [each for each in sources if not (context.other and each.ability is context.source.ability)]
    event = TriggerEvent(label, context.you, lender, other=context.card)
    return [Trigger(each._replace(controller=context.you), event) for each in sources]


@verb
def resolve_ability(context: Context, label: Label, cards: Cards) -> None:
    """Resolve one such ability of each card as your own, as in `resolve_ability("play", one(CREATURES))`."""
    run = context.run
    for lender in targets_of(context, cards):
        if offered := borrowable(context, label, lender):
            timing.resolve(run, run.ask("ability", "play.borrowed-ability", offered, source=lender))
        else:
            run.tell("nothing_to_borrow", "play.borrowed-ability", context.you, (lender,))
