"""How a position refers to a card or an answer by what it means, not by an index that a later version may change."""

from __future__ import annotations

from typing import Any

from kf_widgets.cards.library import home_of
from kf_widgets.engine.abilities import Ability
from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Move, Spot
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import ControlEffect, State
from kf_widgets.engine.timing import Trigger

VERSION = 1
MADE_UP = "made-up"
COUNTED = ("damage", "aember", "power_counters", "doom")
FLAGGED = ("exhausted", "stunned")


def address(state: State, card: Card) -> str:
    """Where the card is, as in "0.battleline.2" or "1.battleline.0.upgrades.0"."""
    player, zone = state.place[card]
    if holder := state.holder.get(card):
        pile = (state.upgrades if zone == "upgrades" else state.under)[holder]
        return f"{address(state, holder)}.{zone}.{pile.index(card)}"
    return f"{player}.{zone}.{state.sides[player].pile(zone).index(card)}"


def clause_name(ability: Ability) -> str:
    home = home_of(ability)
    return f"{home[0].id}/{home[1]}" if home else ability.name


def describe_move(state: State, move: Move) -> dict[str, Any]:
    if move.card:
        return {"kind": move.kind, "card": move.card.id, "at": address(state, move.card)}
    return {"kind": move.kind, "house": move.house} if move.house else {"kind": move.kind}


def describe_answer(state: State, answer: object) -> Any:
    if isinstance(answer, Card):
        return {"card": answer.id, "at": address(state, answer)}
    if isinstance(answer, Spot):
        return {"slot": answer.slot}
    if isinstance(answer, Trigger):
        source, happening = answer
        return {
            "ability": clause_name(source.ability),
            "of": address(state, source.card),
            "from": address(state, source.origin),
            "on": happening.moment,
            "about": address(state, happening.card) if happening.card else None,
        }
    return answer


def evident_claims(state: State, card: Card) -> tuple[ControlEffect, ...]:
    """Why a card is on the side that it is, where a position doesn't say: an upgrade that controls it, or for good."""
    claims = tuple(ControlEffect(each.you, each.card) for each in applying(state, "controlled", card))
    controller = state.in_play[card]
    if controller != (claims[-1].player if claims else card.owner):
        claims += (ControlEffect(controller, None),)
    return claims
