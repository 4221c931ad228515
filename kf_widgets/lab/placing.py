"""Picking cards up and putting them down by hand, in a copy of a state. No ability triggers."""

from __future__ import annotations

from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ControlEffect, Lasting, Pile
from kf_widgets.engine.rules import zones
from kf_widgets.engine.run import QuietRun
from kf_widgets.engine.sides import Zone
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import State
from kf_widgets.game.positions.references import evident_control

TABLE: tuple[Zone, ...] = ("battleline", "artifacts")
OWNERS_PILES: tuple[Zone, ...] = ("hand", "deck", "discard", "purged")


def beneath(state: State, card: Card) -> Pile:
    return state.upgrades.get(card, ()) + state.under.get(card, ())


def substitute(state: State, old: Card, new: Card) -> Card:
    """A card never changes, so one with another owner, house or face takes its place everywhere."""
    # A lasting effect may come from the same card in a form that it no longer has.
    piece = new.physical[0]
    earlier = {each.source: piece for each in state.lasting if each.source.physical[0].handle == piece.handle}
    state.substitute(earlier | {old: new})
    state.recount()
    return new


def waiting_for_it_to_leave(state: State, card: Card) -> list[Lasting]:
    return [each for each in state.lasting if each.source is card and "leaves_play" in each.ability.hooks]


def leave_play(state: State, card: Card) -> None:
    """The card loses its tokens and its effects, and what lay under it is discarded. It waits among the purged."""
    if card in state.in_play:
        state.set_tokens("aember", card, 0)
        lapsed = waiting_for_it_to_leave(state, card)
        state.set_lasting(each for each in state.lasting if each not in lapsed)
        zones.send(QuietRun(state), (card,), "purged", "purged", "leave.cleanup", unstoppable=True)
        state.end_move()


def take_away(state: State, card: Card) -> None:
    for other in beneath(state, card):
        take_away(state, other)
    gone = {card, *state.pieces(card)}
    leave_play(state, card)
    for each in gone:
        state.remove(each)
    state.recount()
    state.marks = tuple(mark for mark in state.marks if mark[1] not in gone)
    state.set_lasting(
        each for each in state.lasting if gone.isdisjoint((each.source, *each.source.made_of, *each.cards))
    )


def put(state: State, card: Card, player: int, zone: Zone, holder: Card | None, at: int | None) -> None:
    stays_on_table = zone in TABLE and card in state.in_play
    same_side = state.in_play.get(card) == player
    if not stays_on_table:
        leave_play(state, card)
    if holder and zone == "upgrades":
        state.attach(card, holder, player)
    elif holder:
        state.put_under(card, holder)
    else:
        state.put(card, player, zone, at)
    if not (stays_on_table and same_side):
        note_control(state, card)


def note_control(state: State, card: Card) -> None:
    """Record why a card is on the side where it was put, and what an upgrade there takes control of."""
    zone = state.place[card][1]
    if zone in TABLE:
        state.set_control_effects(card, evident_control(state, card))
    elif zone == "upgrades":
        host = state.holder[card]
        effects = tuple(each for each in state.control_effects.get(host, ()) if each.source is not card)
        if any(each.card is card for each in applying(state, "controlled", host)):
            state.set_control_effects(host, (*effects, ControlEffect(state.in_play[card], card)))
    elif zone == "archives" and state.place[card][0] != card.owner:
        state.abducted |= {card}
