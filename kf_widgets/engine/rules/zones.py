"""Moving cards between zones, and what a card leaves behind when it leaves play."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import EVERYONE, NOBODY
from kf_widgets.engine.rules import aember
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, index, note_arrival_or_departure
from kf_widgets.engine.state import HIDDEN_ZONES, Lasting, LastSeen, Pile, State, TriggerEvent, Zone


def _less(pile: Pile, card: Card) -> Pile:
    at = pile.index(card)
    return pile[:at] + pile[at + 1 :]


def lift(state: State, card: Card) -> None:
    """Take the card out of its pile. A battleline closes up by itself (creature.close-gap)."""
    player, zone = state.place[card]
    if zone in ("upgrades", "under"):
        held = state.upgrades if zone == "upgrades" else state.under
        holder = state.holder.pop(card)
        held[holder] = _less(held[holder], card)
        if not held[holder]:
            del held[holder]
    else:
        side = state.sides[player]
        setattr(side, zone, _less(getattr(side, zone), card))


def lay(state: State, card: Card, player: int, zone: Zone, at: int | None = None) -> None:
    """Put the card in a pile: on top of a deck or a discard pile, and last in any other, unless `at` says where."""
    side = state.sides[player]
    pile = getattr(side, zone)
    if at is None:
        at = 0 if zone in ("deck", "discard") else len(pile)
    setattr(side, zone, (*pile[:at], card, *pile[at:]))
    state.place[card] = (player, zone)


def tuck(state: State, card: Card, holder: Card, zone: Zone) -> None:
    """Put the card under one in play, as an upgrade or face down."""
    held = state.upgrades if zone == "upgrades" else state.under
    held[holder] = (*held.get(holder, ()), card)
    state.holder[card] = holder
    state.place[card] = (card.owner, zone)


def witness(state: State, card: Card) -> int:
    """Who may look at the card where it now is (zone.visibility)."""
    player, zone = state.place[card]
    if zone not in HIDDEN_ZONES:
        return EVERYONE
    if zone == "under":
        return state.controller(state.holder[card])
    return NOBODY if zone == "deck" else player


def _either(first: int, second: int) -> int:
    if first in (NOBODY, second):
        return second
    return first if second == NOBODY else EVERYONE


def send(run: Run, cards: Sequence[Card], zone: Zone, kind: str, rule: str, keeper: int | None = None) -> list[Card]:
    """Move cards at once to their owners' piles, or to the keeper's. Returns those that got there."""
    state = run.state
    leaving = [card for card in cards if card in state.in_play]
    for card in leaving:
        state.last_seen[card] = LastSeen(
            state.in_play[card],
            stats.house(state, card),
            stats.power(state, card),
            stats.neighbors(state, card),
            stats.on_flank(state, card),
        )
    routes = [(card, _diverted(state, card, zone)) for card in cards]
    arrived = []
    for card, diversion in routes:
        if card in leaving and card not in state.in_play:
            continue  # an upgrade that has just gone with its creature
        seen_by = EVERYONE if card in state.revealed else witness(state, card)
        came_from = state.place[card][1]
        lift(state, card)
        if card in leaving:
            del state.in_play[card]
            note_arrival_or_departure(state, card)
        if diversion:
            lay(state, card, card.owner, diversion[0])
            run.tell(diversion[1], diversion[2], card.owner, (card,))
        else:
            player = card.owner if keeper is None else keeper
            lay(state, card, player, zone)
            arrived.append(card)
            run.tell(kind, rule, player, (card,), detail=came_from, seen_by=_either(seen_by, witness(state, card)))
        if card in leaving:
            _clear_away(run, card)
    for card in leaving:
        _release_aember(run, card)
    return arrived


def is_abducted(state: State, card: Card) -> bool:
    return state.place[card] == (1 - card.owner, "archives")


def _diverted(state: State, card: Card, zone: Zone) -> tuple[Zone, str, str] | None:
    if is_abducted(state, card):
        return "hand", "released", "archive.enemy-cards"
    if zone == "discard" and card in state.in_play and applying(state, "purged_instead", card):
        return "purged", "purged_instead", "effect.replacement"
    return None


def _clear_away(run: Run, card: Card) -> None:
    state = run.state
    state.exhausted.discard(card)
    state.stunned.discard(card)
    for tokens in (state.damage, state.power_counters, state.doom, state.armor_used, state.claims):
        tokens.pop(card, None)
    if state.marks:
        state.marks = tuple(mark for mark in state.marks if mark[1] is not card)
    if state.lasting:
        state.lasting = tuple(kept for each in state.lasting if (kept := _outliving(each, card)))
        state.index = None
        if "leaves_play" in index(state):
            state.unannounced += (TriggerEvent("leaves_play", state.controller(card), card),)
    if card in state.upgrades:
        send(run, state.upgrades[card], "discard", "put_in_discard", "upgrade.leaves-with-host")
    if card in state.under:
        send(run, state.under[card], "discard", "put_in_discard", "zone.under")


def _outliving(lasting: Lasting, card: Card) -> Lasting | None:
    """What is left of a lasting effect once the card has left play (leave.cleanup)."""
    if lasting.duration == "while_source_in_play" and lasting.source is card:
        return None
    if card not in lasting.cards:
        return lasting
    return lasting._replace(cards=_less(lasting.cards, card)) if len(lasting.cards) > 1 else None


def _release_aember(run: Run, card: Card) -> None:
    amount = run.state.aember.pop(card, 0)
    if amount and card.type == "creature":
        aember.receive(run, 1 - run.state.controller(card), amount, "recovered", "capture.return", card)
    elif amount:
        run.tell("aember_to_supply", "leave.aember", run.state.controller(card), (card,), amount)


def shuffle_deck(run: Run, player: int, rule: str) -> None:
    side = run.state.sides[player]
    side.deck = run.shuffled(side.deck)
    run.tell("shuffled", rule, player)
