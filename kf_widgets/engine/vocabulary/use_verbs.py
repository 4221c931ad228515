"""Verbs that use or play other cards. They waive the house, and nothing else (use.by-ability)."""

from __future__ import annotations

from collections.abc import Collection

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Refusal
from kf_widgets.engine.rules import entering, fighting, moves, playing, using, zones
from kf_widgets.engine.rules.arriving import Arrival
from kf_widgets.engine.rules.legality import plays, uses
from kf_widgets.engine.rules.token_creatures import even_if_flipped
from kf_widgets.engine.sources import index
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary.ready_words import make_ready
from kf_widgets.engine.vocabulary.words import targets_in_play, targets_of, tell_no_target, tell_refused, verb
from kf_widgets.engine.vocabulary.zone_verbs import traceable


def _needs_no_more(context: Context, card: Card) -> bool:
    """Deal with a card that can't be used at all, or whose use only removes its stun (stun.forced-use)."""
    if refusals := uses.any_use(context.state, index(context.state), card):
        tell_refused(context, card, refusals[0])
    elif card in context.state.stunned:
        if using.meets_costs(context.run, card):
            using.unstun(context.run, card, "stun.forced-use")
    else:
        return False
    return True


def make_fight(context: Context, card: Card, excluded: Collection[Card] = (), past_taunt: bool = False) -> None:
    """The creature fights if it can, and its target becomes `FOE`."""
    context.other = ()
    if card not in context.state.in_play or _needs_no_more(context, card):
        return
    if refusals := uses.for_kind(context.state, index(context.state), "fight", card):
        tell_refused(context, card, refusals[0])
    elif fighting.targets(context.state, card, excluded, past_taunt):
        if using.meets_costs(context.run, card) and fighting.targets(context.state, card, excluded, past_taunt):
            context.other = (fighting.fight(context.run, card, excluded, past_taunt),)
    else:
        tell_refused(context, card, Refusal("no_legal_target", "fight.needs-target"))


@verb
def fight_with(context: Context, cards: Cards) -> None:
    """Each of the creatures fights if it can, as in `fight_with(one(NEIGHBORS))`."""
    for card in targets_in_play(context, cards):
        make_fight(context, card)


@verb
def ready_and_fight(context: Context, cards: Cards) -> None:
    """Each of the creatures is readied, and then fights if it can."""
    context.other = ()
    for card in targets_in_play(context, cards):
        make_ready(context, card)
        make_fight(context, card)


@verb
def reap_with(context: Context, cards: Cards) -> None:
    """Each of the creatures reaps if it can, even an enraged one, as in `reap_with(one(NEIGHBORS))`."""
    state = context.state
    for card in targets_in_play(context, cards):
        if card not in state.in_play or _needs_no_more(context, card):
            continue
        if refusals := uses.for_kind(state, index(state), "reap", card, ("reap",)):
            tell_refused(context, card, refusals[0])
        else:
            moves.use(context.run, "reap", card)


def _make_use(context: Context, card: Card) -> None:
    state = context.state
    if card not in state.in_play or _needs_no_more(context, card):
        return
    if kinds := [kind for kind in uses.USES if not uses.for_kind(state, index(state), kind, card)]:
        moves.use(context.run, context.run.ask("how_to_use", "use.creature", kinds, source=card), card)
    else:
        refusals = uses.for_kind(state, index(state), "reap" if stats.is_creature(state, card) else "action", card)
        tell_refused(context, card, refusals[0])


@verb
def use(context: Context, cards: Cards) -> None:
    """Use cards of any house, as in `use(one(FRIENDLY_CREATURES & OTHER))`."""
    state, used = context.state, []
    for card in targets_in_play(context, cards):
        earlier = len(state.this_turn)
        _make_use(context, card)
        if any(record.kind.startswith("used") for record in state.this_turn[earlier:]):
            used.append(even_if_flipped(state, card))
            _follow(context, card, used[-1])
    context.did(len(used), bool(used), used)


@verb
def play(context: Context, cards: Cards, *, arriving: Arrival | None = None) -> None:
    """A card that can't be played stays where it is (play.restrictions). Several go in the order of your choice."""
    state, played = context.state, []
    found = list(targets_of(context, cards))
    places = {card: state.place.get(card) for card in found}
    while found := [card for card in found if state.place.get(card) == places[card]]:
        picked = _next_of(context, found)
        hand = state.sides[state.active].hand
        card = _joined(context, picked, [*found, *hand] if picked in hand else found)
        found = [each for each in found if each is not picked and each not in card.made_of]
        if refusals := plays.any_play(context.state, index(context.state), card):
            tell_refused(context, card, refusals[0])
        elif card in context.state.abducted:
            zones.send(context.run, (card,), "hand", "released", "archive.enemy-cards")
        else:
            played.append(playing.play(context.run, card, "play.from-elsewhere", (arriving,) if arriving else ()))
            _follow(context, picked, played[-1])
    context.did(len(played), bool(played), played)


@verb
def put_into_play(
    context: Context,
    cards: Cards,
    *,
    for_owner: bool = False,
    arriving: Arrival | None = None,
    in_any_order: bool = False,
) -> None:
    """With `in_any_order`, the active player says which of several is next. Half a gigantic creature can't enter."""
    state, entered = context.state, []
    found = [card for card in traceable(context, cards) if _can_enter(context, card)]
    places = {card: state.place.get(card) for card in found}
    while found := [card for card in found if state.place.get(card) == places[card]]:
        picked = _next_of(context, found) if in_any_order else found[0]
        card = _joined(context, picked, found)
        found = [each for each in found if each is not picked and each not in card.made_of]
        if card.printed.other_half and card.form != "gigantic":
            tell_refused(context, card, plays.HALF_A_CREATURE[0])
            continue
        player = card.owner if for_owner else context.you
        entered.append(entering.put_into_play(context.run, card, player, (arriving,) if arriving else ()))
        _follow(context, picked, entered[-1])
    context.did(len(entered), bool(entered), entered)


def _can_enter(context: Context, card: Card) -> bool:
    """The creature of a fight comes back only if its card is one, which a token creature's need not be."""
    was_the_foe = any(card in context.state.pieces(foe) for foe in context.other if foe in context.state.fallen)
    if was_the_foe and card.type != "creature":
        tell_no_target(context)
        return False
    return card.type in ("creature", "artifact")


def _next_of(context: Context, cards: list[Card]) -> Card:
    """The two halves of a gigantic creature are one answer."""
    ids = {card.id for card in cards}
    leading = [card for card in cards if not (card.printed.is_top_half and card.printed.other_half in ids)]
    different = {card.likeness: card for card in reversed(leading)}
    return context.run.ask("next_card", "play.from-elsewhere", list(reversed(different.values())))


def _joined(context: Context, card: Card, among: list[Card]) -> Card:
    """Half a gigantic creature is made whole, if its other half is among those cards."""
    wholes = plays.wholes(card, among) if card.printed.other_half else ()
    return playing.chosen_whole(context.run, card, wholes) if wholes else card


def _follow(context: Context, card: Card, stay: Card) -> None:
    """An ability that brings a card into play, or has it flipped, goes on to mean it as it then is."""
    context.it = [stay if each is card else each for each in context.it]
