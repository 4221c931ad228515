"""Picking cards up and putting them down by hand, in a copy of a state. No ability triggers."""

from __future__ import annotations

from typing import Any

from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.rules import zones
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import ControlEffect, Pile, State, Zone
from kf_widgets.game.positions.card_entries import CardReader
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.references import MADE_UP, evident_claims

TABLE: tuple[Zone, ...] = ("battleline", "artifacts")
OWNERS_PILES: tuple[Zone, ...] = ("hand", "deck", "discard", "purged")


def beneath(state: State, card: Card) -> Pile:
    return state.upgrades.get(card, ()) + state.under.get(card, ())


def made_up_facts(printed: Printed) -> dict[str, Any]:
    facts = {name: getattr(printed, name) for name in ("title", "house", "power", "armor")}
    return facts | {"keywords": dict(printed.keywords), "traits": list(printed.traits)}


def shared(state: State, printed: Printed) -> Printed:
    """Alike made-up creatures are copies of one card, which the rule of six counts together."""
    others = (card.printed for card in state.place if card.id == printed.id == MADE_UP)
    return next((other for other in others if made_up_facts(other) == made_up_facts(printed)), printed)


def substitute(state: State, old: Card, new: Card) -> Card:
    """A card never changes, so one with another owner, house or face takes its place everywhere."""

    def swapped(value: Any) -> Any:
        if isinstance(value, dict):
            return {swapped(key): swapped(each) for key, each in value.items()}
        if isinstance(value, tuple | set):
            return getattr(type(value), "_make", type(value))(map(swapped, value))
        return new if value is old else value

    state.index = None
    vars(state).update(swapped(vars(state)))
    for side in state.sides:
        for name in side.__slots__:
            setattr(side, name, swapped(getattr(side, name)))
    return new


def bring(state: State, entry: Field, player: int, zone: Zone, holder: Card | None, handle: int) -> Card:
    """Lay a new card, with all that the entry puts on it. Handles are given out from `handle` on."""
    known = set(state.place)
    CardReader(state).lay(entry, player, zone, holder)
    cards = [
        substitute(state, card, Card(number, shared(state, card.printed), card.owner, card.house))
        for number, card in enumerate([card for card in state.place if card not in known], handle)
    ]
    note_control(state, cards[0])
    return cards[0]


def leave_play(state: State, card: Card) -> None:
    """The card loses its tokens and its effects, and what lay under it is discarded. It waits among the purged."""
    if card in state.in_play:
        state.aember.pop(card, None)
        zones.send(Run(state), (card,), "purged", "purged", "leave.cleanup")
        state.unannounced, state.index = (), None
        state.last_seen.clear()


def take_away(state: State, card: Card) -> None:
    for other in beneath(state, card):
        take_away(state, other)
    leave_play(state, card)
    zones.lift(state, card)
    del state.place[card]
    state.lasting = tuple(each for each in state.lasting if card is not each.source and card not in each.cards)
    state.index = None


def put(state: State, card: Card, player: int, zone: Zone, holder: Card | None, at: int | None) -> None:
    stays_on_table = zone in TABLE and card in state.in_play
    same_side = state.in_play.get(card) == player
    if not stays_on_table:
        leave_play(state, card)
    zones.lift(state, card)
    if holder:
        zones.tuck(state, card, holder, zone)
    else:
        zones.lay(state, card, player, zone, at)
    if zone in (*TABLE, "upgrades"):
        state.in_play[card] = player
    state.index = None
    if not (stays_on_table and same_side):
        note_control(state, card)


def note_control(state: State, card: Card) -> None:
    """Record why a card is on the side where it was put, and what an upgrade there takes control of."""
    state.index = None
    zone = state.place[card][1]
    if zone in TABLE:
        state.claims.pop(card, None)
        if claims := evident_claims(state, card):
            state.claims[card] = claims
    elif zone == "upgrades":
        host = state.holder[card]
        earlier = tuple(claim for claim in state.claims.get(host, ()) if claim.source is not card)
        if any(each.card is card for each in applying(state, "controlled", host)):
            state.claims[host] = (*earlier, ControlEffect(state.in_play[card], card))
