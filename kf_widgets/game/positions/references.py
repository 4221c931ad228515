"""How a position refers to a card or an answer by what it means, not by an index that a later version may change."""

from __future__ import annotations

from typing import Any

from kf_widgets.cards.clause_names import clause_name
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ControlEffect, Trigger
from kf_widgets.engine.records import Move, Spot
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import State

VERSION = 2
MADE_UP = "made-up"
# A token creature that has left play is not told by its card, which may be a secret.
A_TOKEN = "token"
# What tells one waiting ability from another, short of which ability it is.
TRIGGER_FIELDS = ("of", "from", "on", "about")


def address(state: State, card: Card) -> str:
    """Where the card is, as in "0.battleline.2" or "1.battleline.0.upgrades.0"."""
    if card not in state.place:
        return by_owner(card)
    player, zone = state.place[card]
    if holder := state.holder.get(card):
        pile = (state.upgrades if zone == "upgrades" else state.under)[holder]
        return f"{address(state, holder)}.{zone}.{pile.index(card)}"
    return f"{player}.{zone}.{state.sides[player].pile(zone).index(card)}"


def by_owner(card: Card) -> str:
    """Enough for a card that is out of play: its copies there are alike, in piles whose order doesn't count."""
    return f"{card.owner}.{A_TOKEN if card.form == 'token' else card.physical[0].id}"


def describe_move(state: State, move: Move) -> dict[str, Any]:
    if move.card:
        return {"kind": move.kind, "card": move.card.id, "at": address(state, move.card)}
    return {"kind": move.kind, "house": move.house} if move.house else {"kind": move.kind}


def describe_answers(asked: Situation) -> list[Any]:
    """Each answer to the open question. Those that would read the same are numbered."""
    assert asked.question
    plain = [_describe(asked.state, answer) for answer in asked.question.answers]
    if not isinstance(asked.question.answers[0], Trigger):
        return plain
    return [each | {"nth": plain[:at].count(each)} if plain.count(each) > 1 else each for at, each in enumerate(plain)]


def answers_meant(asked: Situation, stored: Any) -> list[int]:
    """The numbers of the answers that a stored one can mean. It is several only if it says too little."""
    offered = describe_answers(asked) if asked.question else []
    if stored in offered:
        return [offered.index(stored)]
    if not names_an_ability(stored):
        return []
    return [
        number
        for number, each in enumerate(offered)
        if isinstance(each, dict) and all(each.get(name) == stored.get(name) for name in TRIGGER_FIELDS)
    ]


def names_an_ability(stored: Any) -> bool:
    return isinstance(stored, dict) and "on" in stored


def _describe(state: State, answer: object) -> Any:
    if isinstance(answer, Card):
        return {"card": answer.id, "at": address(state, answer)}
    if isinstance(answer, Spot):
        return {"slot": answer.slot}
    if isinstance(answer, Trigger):
        source, event = answer
        return {
            "ability": clause_name(source.ability),
            "of": address(state, source.card),
            "from": address(state, source.origin),
            "on": event.moment,
            "about": address(state, event.card) if event.card else None,
        }
    return answer


def evident_control(state: State, card: Card) -> tuple[ControlEffect, ...]:
    """Why a card is on the side that it is, where a position doesn't say: an upgrade that controls it, or for good."""
    effects = tuple(ControlEffect(each.you, each.card) for each in applying(state, "controlled", card))
    controller = state.in_play[card]
    if controller != (effects[-1].player if effects else card.owner):
        effects += (ControlEffect(controller, None),)
    return effects
