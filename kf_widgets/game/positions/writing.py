"""From a moment of a game to its position."""

from __future__ import annotations

from typing import Any

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.history import Action, Edit, Moment, Opening, Staged
from kf_widgets.engine.state import PILES, Lasting, State, TurnRecord
from kf_widgets.game.positions.references import (
    COUNTED,
    FLAGGED,
    MADE_UP,
    VERSION,
    address,
    clause_name,
    describe_answer,
    describe_move,
    evident_claims,
)

Json = dict[str, Any]


def write_position(moment: Moment) -> Json:
    """While a question is open, the position also holds the move so far, from which it is rebuilt."""
    position = write_state(moment.state)
    if moment.question:
        position["pending"] = write_latest_action(moment)
    return position


def write_latest_action(moment: Moment) -> Json:
    """The state before the moment's action, the action, and the answers given within it."""
    assert moment.action is not None
    start = moment.action.state if isinstance(moment.action, Edit) else moment.before
    return {
        "start": write_state(start),
        "move": describe_action(start, moment.action),
        "answers": write_answers(moment),
    }


def write_answers(moment: Moment) -> list[Any]:
    return [describe_answer(asked.state, answer) for asked, answer in moment.given_answers()]


def describe_action(state: State, action: Action) -> Json:
    if isinstance(action, Edit):
        return {"kind": "settle"}
    if isinstance(action, Opening):
        return {"kind": "open"} if action.first is None else {"kind": "open", "first": action.first}
    if isinstance(action, Staged):
        return {"kind": "staged", "move": describe_move(state, action.move)}
    return describe_move(state, action)


def write_state(state: State) -> Json:
    position: Json = {
        "version": VERSION,
        "active": state.active,
        "step": state.step,
        "house": state.house,
        "winner": state.winner,
        "players": [_player(state, player) for player in (0, 1)],
        "turn": state.turn,
        # As text, since JavaScript would round a 64-bit number.
        "chance": f"{state.chance:x}",
    }
    remembered = {
        "first_turn": state.first_turn,
        "first_turn_card_spent": state.first_turn_card_spent,
        "acted": state.acted,
        "this_turn": _deeds(state.this_turn),
        "last_turn": _deeds(state.last_turn),
        "lasting": [_lasting(state, each) for each in state.lasting],
    }
    return position | {name: value for name, value in remembered.items() if value}


def _player(state: State, player: int) -> Json:
    side = state.sides[player]
    piles: Json = {zone: [_card(state, card, player) for card in side.pile(zone)] for zone in PILES}
    if side.playing:
        piles["playing"] = [_card(state, card, player) for card in side.playing]
    return {"houses": list(side.houses), "aember": side.aember, "keys": side.keys, "chains": side.chains, **piles}


def _made_up(printed: Printed) -> Json:
    facts = {"title": printed.title, "house": printed.house, "power": printed.power, "armor": printed.armor}
    return facts | {"keywords": dict(printed.keywords), "traits": list(printed.traits)}


def _card(state: State, card: Card, side: int) -> str | Json:
    entry: Json = {"card": card.id}
    if card.id == MADE_UP:
        entry["printed"] = _made_up(card.printed)
    if card.house != card.printed.house:
        entry["house"] = card.house
    if card.owner != side:
        entry["owner"] = card.owner
    if card.type == "upgrade" and state.in_play.get(card, card.owner) != card.owner:
        entry["controller"] = state.in_play[card]
    if card not in state.in_play or card.type == "upgrade":
        return entry if len(entry) > 1 else card.id
    return entry | {name: value for name, value in _in_play(state, card, side).items() if value}


def _in_play(state: State, card: Card, side: int) -> Json:
    entry: Json = {name: getattr(state, name).get(card) for name in COUNTED}
    entry |= {name: card in getattr(state, name) for name in FLAGGED}
    if card.type == "creature":
        left = stats.armor_left(state, card)
        entry |= {"power": stats.power(state, card), "armor": left, "armor_used": stats.armor(state, card) - left}
    entry["upgrades"] = [_card(state, each, side) for each in state.upgrades.get(card, ())]
    entry["under"] = [_card(state, each, side) for each in state.under.get(card, ())]
    entry["this_turn"] = sorted(mark for mark, marked in state.marks if marked is card)
    if (claims := state.claims.get(card, ())) != evident_claims(state, card):
        entry["claims"] = [
            {"player": player, "while": source and address(state, source)}
            for player, source in claims or [(card.owner, None)]
            if source is None or source in state.in_play
        ]
    return entry


def _deeds(this_turn: tuple[TurnRecord, ...]) -> list[Json]:
    def write(deed: TurnRecord) -> Json:
        entry: Json = {"kind": deed.kind, "player": deed.player}
        if deed.card:
            entry["card"] = deed.card.id
        if deed.card and deed.card.id == MADE_UP:
            entry["printed"] = _made_up(deed.card)
        return entry | ({"house": deed.house} if deed.house else {})

    return sorted(map(write, this_turn), key=str)


def _lasting(state: State, lasting: Lasting) -> Json:
    source = lasting.source
    entry: Json = {
        "ability": clause_name(lasting.ability),
        # Copies that are out of play are alike, and their piles have no order that counts.
        "source": address(state, source) if source in state.in_play else f"{source.owner}.{source.id}",
        "controller": lasting.controller,
        "duration": lasting.duration,
    }
    if lasting.cards:
        entry["cards"] = [address(state, card) for card in lasting.cards]
    return entry | ({"house": lasting.house} if lasting.house else {})
