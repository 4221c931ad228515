"""Where creatures stand, and who controls a card."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ControlEffect, Pile
from kf_widgets.engine.records import Spot
from kf_widgets.engine.run import Run
from kf_widgets.engine.sides import ROW_OF_TYPE
from kf_widgets.engine.sources import applying, face, index
from kf_widgets.engine.state import State

Direction = Literal["left", "right"]
# Where a creature that joins a battleline goes, if not to whichever flank the active player likes.
Placing = Literal["left", "right", "anywhere"]


def line_of(state: State, card: Card) -> Pile:
    """The battleline in which the card stands, if any."""
    return state.sides[state.in_play[card]].battleline if state.zone(card) == "battleline" else ()


def beyond(state: State, card: Card, side: Direction) -> Pile:
    """The creatures on one side of it, the nearest first. Left and right are as its controller sees them."""
    line = line_of(state, card)
    at = line.index(card) if line else 0
    return line[:at][::-1] if side == "left" else line[at + 1 :]


def slot_on(state: State, player: int, flank: Direction) -> int:
    return 0 if flank == "left" else len(state.sides[player].battleline)


def choose_slot(run: Run, card: Card, player: int, anywhere: bool = False, played: bool = False) -> int:
    """Where in the player's battleline the creature goes: on a flank, unless it may go anywhere."""
    spots = _spots(player, len(run.state.sides[player].battleline), anywhere)
    if played and "right_flank_barred" in index(run.state) and applying(run.state, "right_flank_barred", player=player):
        spots = spots[:-1] or spots
    purpose, rule = ("deploy", "keyword.deploy") if anywhere else ("flank", "creature.flank")
    return run.ask(purpose, rule, spots, source=card).slot


@lru_cache(maxsize=256)
def _spots(player: int, length: int, anywhere: bool) -> tuple[Spot, ...]:
    return tuple(Spot(player, slot) for slot in (range(length + 1) if anywhere or not length else (0, length)))


def move_to_flank(run: Run, card: Card) -> None:
    state = run.state
    player = state.in_play[card]
    flank = None
    if len(state.sides[player].battleline) > 1:
        flank = "left" if choose_slot(run, card, player) == 0 else "right"
        state.put(card, player, "battleline", 0 if flank == "left" else None)
    run.tell("moved_to_flank", "creature.move", player, (card,), detail=flank)


def move_anywhere(run: Run, card: Card) -> None:
    state = run.state
    player, line = state.in_play[card], line_of(state, card)
    at = line.index(card)
    # The gaps on its own two sides are one place.
    twice = at if 0 < at == len(line) - 1 else at + 1
    spots = [spot for spot in _spots(player, len(line), True) if spot.slot != twice]
    slot = run.ask("move", "creature.move", spots, source=card).slot
    slot -= slot > at
    state.put(card, player, "battleline", slot)
    run.tell("stayed" if slot == at else "moved", "creature.move", player, (card,), slot + 1)


def rearrange(run: Run, player: int, creatures: Sequence[Card]) -> None:
    """The active player fills their places from left to right, and may leave the rest as they stand.

    The card that allows it is offered last, so that a search soon comes to the lines in which only that card has moved.
    """
    state, side, left = run.state, run.state.sides[player], list(creatures)
    places = [side.battleline.index(card) for card in creatures]
    for done, place in enumerate(places[:-1]):
        answers: list[Card | str] = ["done", *sorted(left, key=lambda each: each is run.cause)]
        card = run.ask("rearrange", "creature.move", answers, amount=place + 1)
        if not isinstance(card, Card):
            break
        left.remove(card)
        order = dict(zip(places[done:], (card, *left), strict=True))
        state.set_pile(player, "battleline", tuple(order.get(at, each) for at, each in enumerate(side.battleline)))
    run.tell("rearranged", "creature.move", player, side.battleline)


def swap(run: Run, first: Card, second: Card) -> None:
    state, partner = run.state, {first: second, second: first}
    player = state.in_play[first]
    state.set_pile(player, "battleline", tuple(partner.get(card, card) for card in state.sides[player].battleline))
    run.tell("swapped", "creature.swap", player, (first,), other=second)


def swap_control(run: Run, first: Card, second: Card) -> None:
    """For good. Each takes the other's place."""
    state = run.state
    places = {card: state.place[card] for card in (first, second)}
    slots = {card: state.sides[player].pile(row).index(card) for card, (player, row) in places.items()}
    for card, other in ((first, second), (second, first)):
        state.put(card, *places[other], slots[other])
        state.set_control_effects(card, (ControlEffect(state.in_play[card], None),))
    run.tell("control_swapped", "control.swap", state.active, (first,), other=second)
    follow_control(run)


def take_control(run: Run, card: Card, player: int, source: Card | None = None, to: Placing | None = None) -> None:
    """For good, or for as long as `source` stays in play."""
    earlier = run.state.control_effects.get(card, ()) if source else ()
    run.state.set_control_effects(card, (*earlier, ControlEffect(player, source)))
    follow_control(run, to)


def holding_effects(state: State, card: Card) -> tuple[ControlEffect, ...]:
    effects = state.control_effects.get(card, ())
    return tuple(each for each in effects if each.source is None or each.source in state.in_play)


def rightful_controller(state: State, card: Card) -> int:
    """The newest effect that still holds decides (control.latest-wins)."""
    effects = holding_effects(state, card)
    return effects[-1].player if effects else card.owner


def follow_control(run: Run, to: Placing | None = None) -> None:
    """Move each card to the side of the player who now controls it."""
    state = run.state
    # Most have been taken for good, and are already there.
    unsure = [
        card
        for card, effects in state.control_effects.items()
        if effects != ((1 - card.owner, None),) or state.in_play.get(card) == card.owner
    ]
    for card in filter(unsure.__contains__, state.table()) if unsure else ():
        effects, player = holding_effects(state, card), rightful_controller(state, card)
        state.set_control_effects(card, () if effects == (ControlEffect(card.owner, None),) else effects)
        if player != state.in_play[card]:
            _move_to_row(run, card, player, to)
            run.tell("took_control", "control.take", player, (card,))


def follow_types(run: Run) -> None:
    """Move each card that has become a creature, or has stopped being one, to its row."""
    for card in index(run.state).misplaced:
        follow_type(run, card)


def follow_type(run: Run, card: Card, to: Placing | None = None) -> None:
    state = run.state
    _move_to_row(run, card, state.in_play[card], to)
    run.tell("changed_type", "card.changed-type", state.in_play[card], (card,), detail=face(state, card).type)


def _move_to_row(run: Run, card: Card, player: int, to: Placing | None) -> None:
    state, row = run.state, ROW_OF_TYPE[face(run.state, card).type]
    if row != "battleline":
        slot = None
    elif to is None:
        slot = choose_slot(run, card, player)
    elif to == "anywhere":
        slot = run.ask("move", "creature.move", _spots(player, slot_on(state, player, "right"), True), source=card).slot
    else:
        slot = slot_on(state, player, to)
    state.put(card, player, row, slot)
