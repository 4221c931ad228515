"""Where creatures stand, and who controls a card."""

from __future__ import annotations

from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Spot
from kf_widgets.engine.rules import zones
from kf_widgets.engine.run import Run
from kf_widgets.engine.state import ControlEffect


def choose_slot(run: Run, card: Card, player: int, anywhere: bool = False) -> int:
    """Where in the player's battleline the creature goes: on a flank, unless it may go anywhere."""
    length = len(run.state.sides[player].battleline)
    slots = range(length + 1) if anywhere or not length else (0, length)
    purpose, rule = ("deploy", "keyword.deploy") if anywhere else ("flank", "creature.flank")
    return run.ask(purpose, rule, [Spot(player, slot) for slot in slots], source=card).slot


def move_to_flank(run: Run, card: Card) -> None:
    state = run.state
    player = state.in_play[card]
    if len(state.sides[player].battleline) > 1:
        left = choose_slot(run, card, player) == 0
        zones.lift(state, card)
        zones.lay(state, card, player, "battleline", 0 if left else None)
        state.index = None
    run.tell("moved_to_flank", "creature.move", player, (card,))


def swap(run: Run, first: Card, second: Card) -> None:
    player = run.state.in_play[first]
    side = run.state.sides[player]
    partner = {first: second, second: first}
    side.battleline = tuple(partner.get(card, card) for card in side.battleline)
    run.state.index = None
    run.tell("swapped", "creature.swap", player, (first,), other=second)


def claim(run: Run, card: Card, player: int, source: Card | None = None) -> None:
    """The player takes control: for good, or for as long as `source` stays in play."""
    earlier = run.state.claims.get(card, ()) if source else ()
    run.state.claims[card] = (*earlier, ControlEffect(player, source))
    follow_claims(run)


def follow_claims(run: Run) -> None:
    """Move each card to the side with the newest claim that still holds (control.latest-wins)."""
    state = run.state
    for card in [card for card in state.table() if card in state.claims]:
        claims = tuple(each for each in state.claims[card] if each.source is None or each.source in state.in_play)
        player = claims[-1].player if claims else card.owner
        if claims in ((), (ControlEffect(card.owner, None),)):
            del state.claims[card]
        else:
            state.claims[card] = claims
        if player != state.in_play[card]:
            slot = choose_slot(run, card, player) if card.type == "creature" else None
            zone = state.place[card][1]
            zones.lift(state, card)
            zones.lay(state, card, player, zone, slot)
            state.in_play[card] = player
            state.index = None
            run.tell("took_control", "control.take", player, (card,))
