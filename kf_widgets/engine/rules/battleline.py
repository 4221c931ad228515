"""Where creatures stand, and who controls a card."""

from __future__ import annotations

from functools import lru_cache

from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ControlEffect
from kf_widgets.engine.records import Spot
from kf_widgets.engine.run import Run
from kf_widgets.engine.sides import ROW_OF_TYPE
from kf_widgets.engine.sources import face, index
from kf_widgets.engine.state import State


def choose_slot(run: Run, card: Card, player: int, anywhere: bool = False) -> int:
    """Where in the player's battleline the creature goes: on a flank, unless it may go anywhere."""
    spots = _spots(player, len(run.state.sides[player].battleline), anywhere)
    purpose, rule = ("deploy", "keyword.deploy") if anywhere else ("flank", "creature.flank")
    return run.ask(purpose, rule, spots, source=card).slot


@lru_cache(maxsize=256)
def _spots(player: int, length: int, anywhere: bool) -> tuple[Spot, ...]:
    return tuple(Spot(player, slot) for slot in (range(length + 1) if anywhere or not length else (0, length)))


def move_to_flank(run: Run, card: Card) -> None:
    state = run.state
    player = state.in_play[card]
    if len(state.sides[player].battleline) > 1:
        state.put(card, player, "battleline", 0 if choose_slot(run, card, player) == 0 else None)
    run.tell("moved_to_flank", "creature.move", player, (card,))


def swap(run: Run, first: Card, second: Card) -> None:
    state, partner = run.state, {first: second, second: first}
    player = state.in_play[first]
    state.set_pile(player, "battleline", tuple(partner.get(card, card) for card in state.sides[player].battleline))
    run.tell("swapped", "creature.swap", player, (first,), other=second)


def take_control(run: Run, card: Card, player: int, source: Card | None = None) -> None:
    """For good, or for as long as `source` stays in play."""
    earlier = run.state.control_effects.get(card, ()) if source else ()
    run.state.set_control_effects(card, (*earlier, ControlEffect(player, source)))
    follow_control(run)


def holding_effects(state: State, card: Card) -> tuple[ControlEffect, ...]:
    effects = state.control_effects.get(card, ())
    return tuple(each for each in effects if each.source is None or each.source in state.in_play)


def rightful_controller(state: State, card: Card) -> int:
    """The newest effect that still holds decides (control.latest-wins)."""
    effects = holding_effects(state, card)
    return effects[-1].player if effects else card.owner


def follow_control(run: Run) -> None:
    """Move each card to the side of the player who now controls it."""
    state = run.state
    for card in [card for card in state.table() if card in state.control_effects]:
        effects, player = holding_effects(state, card), rightful_controller(state, card)
        state.set_control_effects(card, () if effects == (ControlEffect(card.owner, None),) else effects)
        if player != state.in_play[card]:
            _move_to_row(run, card, player)
            run.tell("took_control", "control.take", player, (card,))


def follow_types(run: Run) -> None:
    """Move each card that has become a creature, or has stopped being one, to its row."""
    state = run.state
    for card in index(state).misplaced:
        _move_to_row(run, card, state.in_play[card])
        run.tell("changed_type", "ability.constant", state.in_play[card], (card,), detail=face(state, card).type)


def _move_to_row(run: Run, card: Card, player: int) -> None:
    row = ROW_OF_TYPE[face(run.state, card).type]
    run.state.put(card, player, row, choose_slot(run, card, player) if row == "battleline" else None)
