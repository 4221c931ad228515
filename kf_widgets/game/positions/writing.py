"""From a moment of a game to its position."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from kf_widgets.cards.clause_names import clause_name
from kf_widgets.cards.house_rules import stored_name
from kf_widgets.engine import stats
from kf_widgets.engine.actions import Action, Edit, Opening, Staged
from kf_widgets.engine.cards import Card, Printed, holds_cards_face_up
from kf_widgets.engine.history import Moment
from kf_widgets.engine.key_colors import shown_colors
from kf_widgets.engine.memory import ControlEffect, Lasting, TurnRecord
from kf_widgets.engine.rules.battleline import holding_effects
from kf_widgets.engine.sides import PILES
from kf_widgets.engine.state import State
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.positions.references import (
    MADE_UP,
    VERSION,
    address,
    by_owner,
    describe_answers,
    describe_move,
    evident_control,
)

Json = dict[str, Any]


def write_position(moment: Moment) -> Json:
    """While a question is open, the position also holds the move so far, from which it is rebuilt."""
    position = write_state(moment.state)
    if moment.question:
        position["pending"] = write_latest_action(moment)
        position["pending"]["digest"] = digest(position)
    return position


def shown_fields(position: Mapping[str, Any]) -> Json:
    """What a position with a half-made move shows of it. Lasting effects are told by their cards alone."""
    shown = {name: value for name, value in position.items() if name not in ("pending", "version")}
    if isinstance(effects := shown.get("lasting"), list) and all(isinstance(each, dict) for each in effects):
        shown["lasting"] = [each | {"ability": str(each.get("ability")).partition("/")[0]} for each in effects]
    return shown


def digest(position: Mapping[str, Any]) -> str:
    """Of a position with a half-made move. It tells a change by hand from what a correction has upset."""
    pending = {name: value for name, value in position["pending"].items() if name != "digest"}
    try:
        text = json.dumps([shown_fields(position), pending], sort_keys=True)
    except (TypeError, ValueError, RecursionError):
        return ""  # not JSON data, and so not what was written
    return hashlib.sha256(text.encode()).hexdigest()[:8]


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
    return [
        describe_answers(asked)[number]
        for (asked, _), number in zip(moment.given_answers(), moment.answers, strict=True)
    ]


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
        "extra_turns": state.extra_turns,
        "this_turn": _turn_records(state.this_turn),
        "last_turn": _turn_records(state.last_turn),
        "lasting": [_lasting(state, each) for each in state.lasting],
    }
    if state.tide is not None:
        position["tide"] = state.tide
    return position | {name: value for name, value in remembered.items() if value}


def _player(state: State, player: int) -> Json:
    side = state.sides[player]
    piles: Json = {zone: [_card(state, card, player) for card in side.pile(zone)] for zone in PILES}
    for zone in ("playing", "prophecies"):
        if cards := side.pile(zone):
            piles[zone] = [_card(state, card, player) for card in cards]
    for card in side.archon_power:
        marks = _marks(state, card)
        piles["archon_power"] = {"card": card.id, "this_turn": marks} if marks else card.id
    numbers: Json = {"aember": side.aember, "keys": side.keys, "chains": side.chains}
    if colors := shown_colors(state, player):
        numbers["key_colors"] = list(colors)
    return {"houses": list(side.houses), **numbers, **({"token": side.token.id} if side.token else {}), **piles}


def write_printed(printed: Printed) -> Json:
    if printed.id != MADE_UP:
        return {"card": stored_name(printed)}
    facts = {"title": printed.title, "house": printed.house, "power": printed.power, "armor": printed.armor}
    return {"card": MADE_UP, "printed": facts | {"keywords": dict(printed.keywords), "traits": list(printed.traits)}}


def _card(state: State, card: Card, side: int) -> str | Json:
    piece = state.pieces(card)[0]
    entry = write_printed(piece.printed)
    if piece.house != piece.printed.house:
        entry["house"] = piece.house
    if card.owner != side:
        entry["owner"] = card.owner
    if card.type == "upgrade" and state.in_play.get(card, card.owner) != card.owner:
        entry["controller"] = state.in_play[card]
    extras: Json = {"enhancements": list(piece.enhancements), "abducted": card in state.abducted and card.owner == side}
    if card in state.under:
        extras["under"] = [_card(state, each, side) for each in state.under[card]]
        extras["active"] = card.type == "prophecy"
    on_table = card in state.in_play and card not in state.holder
    if on_table:
        extras = _in_play(state, card, side) | extras
    elif card in state.in_play:
        extras |= _tokens(state, card) | {"this_turn": _marks(state, card)}
    entry |= {name: value for name, value in extras.items() if value}
    by_default = state.zone(card) == "under" and holds_cards_face_up(state.holder[card].printed)
    if (card in state.face_up) != by_default:
        entry["face_up"] = not by_default
    return entry if on_table or len(entry) > 1 else entry["card"]


def _tokens(state: State, card: Card) -> Json:
    entry: Json = {}
    for name, token in TOKENS.items():
        if count := state.holding(name).get(card):
            (entry if token.own_field else entry.setdefault("counters", {}))[name] = token.is_status or count
    return entry


def _marks(state: State, card: Card) -> list[str]:
    return sorted(mark for mark, marked in state.marks if marked is card)


def _model(printed: Printed) -> Json:
    """Of a copy. An artifact is one only as the creature that it was."""
    if not printed.altered_from:
        return write_printed(printed)
    if printed.original.abilities and not printed.abilities:
        return write_printed(printed) | {"blank": True}
    keywords = [name for name in printed.keywords if name not in printed.original.keywords]
    return write_printed(printed) | {
        "as_creature": {"power": printed.power, "armor": printed.armor, "keywords": keywords}
    }


def _in_play(state: State, card: Card, side: int) -> Json:
    entry = _tokens(state, card)
    if state.zone(card) == "battleline":
        left = stats.armor_left(state, card)
        entry |= {"power": stats.power(state, card), "armor": left, "armor_used": stats.armor(state, card) - left}
    elif card.type == "artifact":
        for_creatures = (state.holding(name) for name, token in TOKENS.items() if token.creatures_only)
        entry["was_a_creature"] = any(card in holders for holders in (state.upgrades, *for_creatures))
    entry["token"] = card.form == "token"
    entry["copy_of"] = card.form == "copy" and _model(card.printed)
    entry["top_enhancements"] = card.form == "gigantic" and list(card.made_of[1].enhancements)
    entry["upgrades"] = [_card(state, each, side) for each in state.upgrades.get(card, ())]
    entry["this_turn"] = _marks(state, card)
    if (effects := holding_effects(state, card)) != evident_control(state, card):
        entry["claims"] = [
            {"player": player, "while": source and address(state, source)}
            for player, source in effects or [ControlEffect(card.owner, None)]
        ]
    return entry


def _turn_records(records: tuple[TurnRecord, ...]) -> list[Json]:
    def write(record: TurnRecord) -> Json:
        entry: Json = {"kind": record.kind, "player": record.player}
        entry |= write_printed(record.card) if record.card else {}
        entry |= {"changed_type": record.changed_type} if record.changed_type else {}
        entry |= {"house": record.houses[0]} if record.houses else {}
        return entry | ({"other_houses": list(record.houses[1:])} if record.houses[1:] else {})

    return sorted(map(write, records), key=str)


def _lasting(state: State, lasting: Lasting) -> Json:
    source = lasting.source
    entry: Json = {
        "ability": clause_name(lasting.ability),
        "source": address(state, source) if source in state.in_play else by_owner(source),
        "controller": lasting.controller,
        "duration": lasting.duration,
    }
    if lasting.model:
        entry["model"] = _model(lasting.model)
    if lasting.model_upgrades:
        entry["model_upgrades"] = [write_printed(each) for each in lasting.model_upgrades]
    if lasting.number:
        entry["number"] = lasting.number
    if lasting.named:
        entry["named"] = [each._asdict() for each in lasting.named]
    if lasting.cards:
        entry["cards"] = [address(state, card) for card in lasting.cards]
    return entry | ({"house": lasting.house} if lasting.house else {})
