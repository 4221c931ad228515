"""Moving cards between zones, and what a card leaves behind when it leaves play."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from kf_widgets.engine import replacements, stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ActiveAbility, Lasting, LastSeen, TriggerEvent
from kf_widgets.engine.records import EVERYONE
from kf_widgets.engine.rules import aember
from kf_widgets.engine.run import Run
from kf_widgets.engine.sides import Zone
from kf_widgets.engine.sources import face, index
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context
from kf_widgets.engine.triggers import announce
from kf_widgets.engine.visibility import either, witness

# As a place in a pile: below all its cards.
BOTTOM = 1_000_000


class Under(NamedTuple):
    holder: Card
    face_up: bool


class _Diversion(NamedTuple):
    zone: Zone
    kind: str
    rule: str


def send(
    run: Run,
    cards: Sequence[Card],
    zone: Zone,
    kind: str,
    rule: str,
    abductor: int | None = None,
    *,
    unstoppable: bool = False,
    at: int | None = None,
    under: Under | None = None,
) -> list[Card]:
    """Move cards at once to their owners' piles, or to the abductor's archives. Returns those that got there."""
    state = run.state
    leaving, routes, arrived = {}, [], []
    for card in cards:
        if card in state.in_play:
            if not unstoppable and replacements.is_prevented(run, "leaving_play", state.in_play[card], card):
                continue
            leaving[card] = _last_look(state, card)
        elif card in state.abducted and replacements.is_prevented(run, "leaving_archives", state.place[card][0], card):
            continue
        routes.append((card, _diversion(run, card, zone)))
    if leaving and state.lasting:
        state.set_lasting([kept for each in state.lasting if (kept := _fixed_in_place(state, each, leaving))])
    for card, seen in leaving.items():
        state.note_departure(card, seen)
    for card, diversion in routes:
        if card in leaving and card not in state.in_play:
            continue  # an upgrade that has just gone with its creature
        seen_by, came_from = EVERYONE if card in leaving else witness(state, card), state.zone(card)
        player = card.owner if abductor is None or diversion else abductor
        if came_from == "purged" and state.lasting:
            state.set_lasting(kept for each in state.lasting if (kept := _outliving(each, card)))
        if diversion:
            _lay(state, card, player, diversion.zone)
            run.tell(diversion.kind, diversion.rule, player, (card,))
        else:
            _lay(state, card, player, zone, at, under)
            if abductor is not None:
                state.abducted |= set(state.pieces(card))
            arrived.append(card)
            if seen_by != EVERYONE:
                seen_by = either(seen_by, witness(state, card))
            run.tell(
                kind, rule, player, (card,), other=under.holder if under else None, detail=came_from, seen_by=seen_by
            )
        if card in leaving:
            _clear_away(run, card)
    for card in leaving:
        _release_aember(run, card)
    return arrived


def _last_look(state: State, card: Card) -> LastSeen:
    position = stats.neighbors(state, card), stats.on_flank(state, card), stats.houses(state, card)
    return LastSeen(state.in_play[card], face(state, card), stats.power(state, card), *position)


def _diversion(run: Run, card: Card, zone: Zone) -> _Diversion | None:
    state = run.state
    if card in state.abducted:
        return _Diversion("hand", "released", "archive.enemy-cards")
    if zone == "discard" and card in state.in_play:
        instead = replacements.replace(run, "leaving_for_discard", state.in_play[card], card)
        if instead and instead.new_zone:
            return _Diversion(instead.new_zone, f"{instead.new_zone}_instead", replacements.RULE)
    return None


def _lay(state: State, card: Card, player: int, zone: Zone, at: int | None = None, under: Under | None = None) -> None:
    """Out of play, a card is only what is printed on it."""
    if card.form or card.made_of:
        state.remove(card)
    for piece in state.pieces(card):
        if under:
            state.put_under(piece, *under)
        else:
            state.put(piece, player, zone, at)


def _clear_away(run: Run, card: Card) -> None:
    """Its Æmber waits until all the cards that leave with it are gone."""
    state = run.state
    state.clear(card, but_for="aember")
    if card.form == "token" and state.zone(back := state.pieces(card)[0]) in ("discard", "purged"):
        run.tell("was_really", "creature.token-leaves", card.owner, (back,), other=card)
    if state.lasting:
        state.set_lasting(kept for each in state.lasting if (kept := _outliving(each, card)))
    if "leaves_play" in index(state):
        announce(state, TriggerEvent("leaves_play", state.last_seen[card].controller, card))
    if card in state.upgrades:
        send(run, state.upgrades[card], "discard", "put_in_discard", "upgrade.leaves-with-host")
    if card in state.under:
        send(run, state.under[card], "discard", "put_in_discard", "zone.under")


def _fixed_in_place(state: State, lasting: Lasting, leaving: Collection[Card]) -> Lasting | None:
    """An effect that goes by where its own card stands outlives it, on the cards that it last covered."""
    scope = lasting.ability.cards
    if lasting.source not in leaving or lasting.cards or scope is None:
        return lasting
    if not any(
        term.name == "to_its" or (term.name == "neighbors" and term.args[0].name == "self") for term in scope.walk()
    ):
        return lasting
    source = ActiveAbility(lasting.ability, None, lasting.source, lasting.controller, lasting.source, lasting)
    covered = tuple(card for card in scope.find(Context(state, source)) if card in state.in_play)
    return lasting._replace(cards=covered) if covered else None


def _outliving(lasting: Lasting, card: Card) -> Lasting | None:
    """What is left of a lasting effect once the card has left play (leave.cleanup)."""
    if lasting.duration == "while_source_in_play" and lasting.source is card:
        return None
    if card not in lasting.cards:
        return lasting
    others = tuple(each for each in lasting.cards if each is not card)
    return lasting._replace(cards=others) if others else None


def _release_aember(run: Run, card: Card) -> None:
    state = run.state
    if amount := state.aember.get(card, 0):
        state.set_tokens("aember", card, 0)
        if state.last_seen[card].face.type == "creature":
            aember.receive(run, 1 - state.controller(card), amount, "recovered", "capture.return", card)
        else:
            run.tell("aember_to_supply", "leave.aember", state.controller(card), (card,), amount)


def shuffle_deck(run: Run, player: int, rule: str, kind: str = "shuffled", amount: int = 0) -> None:
    state = run.state
    state.set_pile(player, "deck", run.shuffled(state.sides[player].deck))
    if state.looked_at:
        state.looked_at = {card: by for card, by in state.looked_at.items() if card not in state.sides[player].deck}
    run.tell(kind, rule, player, amount=amount)
    announce(state, TriggerEvent("deck_shuffled", player))
