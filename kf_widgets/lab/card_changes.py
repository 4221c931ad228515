"""Changing one card by hand: what lies on it, whose it is, its house and enhancements, or a made-up one's face."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from kf_widgets.cards import sets
from kf_widgets.engine import stats
from kf_widgets.engine.cards import ICONS, Card
from kf_widgets.engine.state import State
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.entries import made_up
from kf_widgets.game.positions.card_entries import CardReader
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.positions.writing import write_printed
from kf_widgets.lab import forms, placing, reference_cards
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import find_house, title

Seat = str | int
ON_A_CARD = (*TOKENS, "armor_used", "attacked")
PRINTED = ("power", "armor", "keywords", "traits", "title")
OF_THE_COPY = ("owner", "house", "enhancements", *PRINTED)


def seat_of(side: Seat) -> int:
    return Field(side, "side").seat()


def change(state: State, card: Card, changes: Mapping[str, Any]) -> None:
    reference_cards.refuse_to_handle(card)
    if changes.keys() & OF_THE_COPY:
        card = placing.substitute(state, card, _remade(state, card, changes))
        if "owner" in changes:
            _follow_owner(state, card)
    if "face_up" in changes:
        _turn_over(state, card, Field(changes["face_up"], "face_up").flag())
    for name in ON_A_CARD:
        if name in changes:
            _set_token(state, card, name, Field(changes[name], name))


def _turn_over(state: State, card: Card, face_up: bool) -> None:
    if state.zone(card) != "under" or state.holder[card] not in state.in_play:
        raise KeyForgeError(say("lab.refused.needs_holder", card=title(card)))
    state.face_up = state.face_up | {card} if face_up else state.face_up - {card}


def _remade(state: State, card: Card, changes: Mapping[str, Any]) -> Card:
    if card.form == "token":
        raise KeyForgeError(say("lab.refused.token_face"))
    icons = Field(changes.get("enhancements", card.physical[0].enhancements), "enhancements")
    enhancements = tuple(each.one_of((*ICONS, *sets.houses())) for each in icons)
    owner = seat_of(changes.get("owner", card.owner))
    house = find_house(changes.get("house", card.physical[0].house))
    if owner != card.owner and state.place[card][1] in placing.OWNERS_PILES:
        raise KeyForgeError(say("lab.refused.owners_pile", card=title(card)))
    if card.id != MADE_UP:
        if changes.keys() & PRINTED:
            raise KeyForgeError(say("lab.refused.printed", card=title(card)))
        return forms.remade(card, owner, house, enhancements)
    typed = made_up(1, keywords=changes.get("keywords", ()), traits=changes.get("traits", ()))["printed"]
    facts = write_printed(card.printed)["printed"] | {"house": house}
    facts |= {name: (typed if name in ("keywords", "traits") else changes)[name] for name in changes.keys() & PRINTED}
    printed = CardReader(state).printed(Field({"card": MADE_UP, "printed": facts}, "card"))
    return Card(card.handle, printed, owner, None, enhancements)


def _follow_owner(state: State, card: Card) -> None:
    zone = state.place[card][1]
    if zone == "upgrades":
        state.attach(card, state.holder[card], card.owner)
    elif zone == "under":
        state.put_under(card, state.holder[card], card in state.face_up)
    placing.note_control(state, card)


def _set_token(state: State, card: Card, name: str, value: Field) -> None:
    zone = state.place[card][1]
    on_any_card = name in TOKENS and not TOKENS[name].creatures_only
    if zone != "battleline" and not (zone == "artifacts" and on_any_card):
        raise KeyForgeError(say(f"lab.refused.{'needs_play' if on_any_card else 'needs_creature'}", card=title(card)))
    if name == "attacked":
        others = tuple(mark for mark in state.marks if mark != ("attacked", card))
        state.marks = (*others, ("attacked", card)) if value.flag() else others
    elif name == "armor_used":
        armor = stats.armor(state, card)
        state.set_armor_used(card, value.number(None, most=armor), armor)
    else:
        state.set_tokens(name, card, int(value.flag()) if TOKENS[name].is_status else value.number(None))
