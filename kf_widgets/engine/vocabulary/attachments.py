"""Words for upgrades: finding them, moving them, and other cards that serve as upgrades."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine import timing
from kf_widgets.engine.abilities import Ability, ConstantAbility, PlayRule
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import TriggerEvent
from kf_widgets.engine.rules import playing
from kf_widgets.engine.rules import upgrades as _upgrades
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.rules.legality import plays
from kf_widgets.engine.sources import index
from kf_widgets.engine.terms import Cards, Context, Effect
from kf_widgets.engine.vocabulary.selectors import IN_PLAY, UPGRADES
from kf_widgets.engine.vocabulary.triggers import after
from kf_widgets.engine.vocabulary.words import (
    condition,
    found_by,
    such_that,
    targets_in_play,
    targets_of,
    tell_no_target,
    tell_refused,
    verb,
)
from kf_widgets.engine.vocabulary.zone_verbs import traceable

UPGRADES_IN_PLAY = IN_PLAY & UPGRADES
UPGRADED = such_that("upgraded", lambda context, card: card in context.state.upgrades)


def upgrades_on(cards: Cards) -> Cards:
    """The upgrades attached to these cards, as in `count(upgrades_on(SELF))`."""

    def find(context: Context) -> Sequence[Card]:
        return [each for card in cards.find(context) for each in context.state.upgrades.get(card, ())]

    return found_by("upgrades_on", find, cards)


def with_upgrades(cards: Cards) -> Cards:
    """The cards together with their upgrades, as in `return_to_hand(with_upgrades(one(FRIENDLY_CREATURES)))`."""

    def find(context: Context) -> Sequence[Card]:
        return [each for card in cards.find(context) for each in (*context.state.upgrades.get(card, ()), card)]

    return found_by("with_upgrades", find, cards)


def host_of(cards: Cards) -> Cards:
    """The cards to which these upgrades are attached. Unlike `HOST`, they need not be creatures."""

    def find(context: Context) -> Sequence[Card]:
        state = context.state
        return [state.holder[card] for card in cards.find(context) if state.zone(card) == "upgrades"]

    return found_by("host_of", find, cards)


@verb
def attach(context: Context, cards: Cards, to: Cards, *, take_control: bool = False) -> None:
    """Move upgrades to a card, from wherever they are, as in `attach(ORIGIN, one(NEIGHBORS))`."""
    run, state = context.run, context.state
    context.verb = "move_upgrade"
    movers = [form for card in traceable(context, cards) if (form := _as_an_upgrade(card))]
    context.verb = "new_host"
    found = targets_in_play(context, to) if movers else []
    # A creature that the ability has played may have become an upgrade.
    hosts = [card for card in found if state.zone(card) != "upgrades"][:1]
    if found and not hosts:
        tell_no_target(context)
    events: list[TriggerEvent] = []
    moved = []
    for host in hosts:
        for card in movers:
            controller = context.you if take_control else state.in_play.get(card, context.you)
            if state.holder.get(card) is host and state.in_play.get(card) == controller:
                run.tell("already_attached", "upgrade.move", controller, (card,), other=host)
                continue
            arrives, stays_put = card not in state.in_play, state.holder.get(card) is host
            moved.append(_upgrades.attach(run, card, host, controller))
            events += [TriggerEvent("enters_play", controller, moved[-1])] if arrives else []
            events += [] if stays_put else _upgrades.attachment(state, moved[-1])
    settle(run)
    timing.window(run, *events)
    context.did(len(moved), bool(moved), moved)


@verb
def play_on(context: Context, cards: Cards, host: Cards) -> None:
    """Play an upgrade on one particular creature, as in `play_on(one(DISCARD & UPGRADES), SELF)`."""
    state, played = context.state, []
    for card in targets_of(context, cards):
        hosts = [each for each in host.find(context) if each in plays.hosts(state, card)]
        if refusals := plays.any_play(state, index(state), card):
            tell_refused(context, card, refusals[0])
        elif hosts:
            played.append(playing.play(context.run, card, "play.from-elsewhere", place=hosts[0]))
        else:
            tell_no_target(context)
    context.did(len(played), bool(played), played)


def _as_an_upgrade(card: Card) -> Card | None:
    return card if card.type == "upgrade" else _upgrades.upgrade_form(card)


def after_attaching_to(cards: Cards, effect: Effect) -> ConstantAbility:
    """After any upgrade is played on, or moved to, one of these cards, which is `IT`."""
    return after("upgrade_attached", effect, cards)


def after_this_is_attached_to(cards: Cards, effect: Effect) -> ConstantAbility:
    """As `after_attaching_to`, but only for this upgrade."""
    is_this_one = condition("is_this_upgrade", lambda context: context.card in context.other)
    return after_attaching_to(cards, effect).changed(condition=is_this_one)


def playable_as_upgrade(*abilities: Ability) -> PlayRule:
    """The player chooses. As an upgrade, it has these abilities in place of its own."""
    return PlayRule("as_upgrade", *abilities)


def once_attached(*abilities: Ability) -> PlayRule:
    """The text that an action has as an upgrade, after its own `attach(SELF, ...)`."""
    return PlayRule("once_attached", *abilities)


def attaches_to(cards: Cards) -> PlayRule:
    """The upgrade is played on one of these cards, and not on a creature."""
    return PlayRule("attaches_to", cards)
