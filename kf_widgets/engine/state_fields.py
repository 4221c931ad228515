"""What a state remembers besides the two sides, grouped by how long it is kept."""

from __future__ import annotations

from collections.abc import Mapping
from operator import itemgetter
from typing import Any, Literal

from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import (
    ControlEffect,
    Fight,
    Lasting,
    LastSeen,
    Mark,
    Pile,
    Tag,
    TimingWindow,
    Trigger,
    TurnRecord,
    TurnStep,
)

EMPTY: Mapping[Any, Any] = {}


class _KeptAllGame:
    active = 0
    step: TurnStep = "main"
    winner: int | None = None
    turn = 1
    extra_turns = 0  # that the active player takes after this one
    chance = 0
    tide: int | Literal["neutral"] | None = None  # the player for whom it is high; None in a game without it
    in_play: Mapping[Card, int] = EMPTY  # and who controls it
    holder: Mapping[Card, Card] = EMPTY  # of an upgrade, or of a card under another
    control_effects: Mapping[Card, tuple[ControlEffect, ...]] = EMPTY
    backs: Mapping[Card, Card] = EMPTY  # the face-down card of each token creature
    tokens: Mapping[str, Mapping[Card, int]] = EMPTY  # by the names in tokens.py
    abducted: frozenset[Card] = frozenset()  # these leave the archives only for their owner's hand
    face_up: frozenset[Card] = frozenset()  # in the archives, or under another card
    lasting: tuple[Lasting, ...] = ()
    last_turn: tuple[TurnRecord, ...] = ()


class _KeptForATurn:
    house: str | None = None
    first_turn = False
    first_turn_card_spent = False
    acted = False  # has anything been played, used or discarded in this step?
    this_turn: tuple[TurnRecord, ...] = ()
    armor_used: Mapping[Card, tuple[int, int]] = EMPTY  # how much, out of how much
    marks: tuple[tuple[Mark, Card], ...] = ()


class _KeptForAMove:
    in_draw_step = False  # `step` still says so while the turn ends
    drawn_in_step = 0  # by the active player, in the draw step
    step_ending = False
    turn_ending = False
    fight: Fight | None = None
    reaped_aember = 0
    tagged: tuple[Tag, ...] = ()
    copying: Mapping[Card, Card] = EMPTY  # an action that is being played as another


class _WorkingNotes:
    """Also kept for a move, but two states that differ only in these count as equal."""

    destroyed_abilities: tuple[Trigger, ...] = ()
    unopened: tuple[TimingWindow, ...] = ()  # they open when the game next settles
    last_seen: Mapping[Card, LastSeen] = EMPTY
    former_backs: Mapping[Card, Card] = EMPTY  # of the token creatures that are gone
    departures: Pile = ()
    fallen: Pile = ()  # the cards that have been destroyed
    later_stays: Pile = ()
    revealed: Pile = ()
    looked_at: Mapping[Card, int] = EMPTY  # and by whom


class StateFields(_KeptAllGame, _KeptForATurn, _KeptForAMove, _WorkingNotes):
    """A new field goes into one of these groups, which then resets it and has it compared."""


def _take_defaults(group: type) -> dict[str, Any]:
    """They come off the class, because Python 3.11 reads a field more slowly if its class has one of that name."""
    defaults = {name: value for name, value in vars(group).items() if not name.startswith("_")}
    for name in defaults:
        delattr(group, name)
    return defaults


FRESH_GAME, FRESH_TURN, _MOVE, _NOTES = map(_take_defaults, (_KeptAllGame, _KeptForATurn, _KeptForAMove, _WorkingNotes))
FRESH_MOVE = _MOVE | _NOTES
_COMPARED = FRESH_GAME | FRESH_TURN | _MOVE

# These read, from a state's `__dict__`, the fields that its fingerprint has.
plain_fields = itemgetter(*(name for name, value in _COMPARED.items() if not isinstance(value, dict | tuple)))
mapping_fields = itemgetter(*(name for name, value in _COMPARED.items() if value is EMPTY and name != "tokens"))
record_fields = itemgetter(*(name for name, value in _COMPARED.items() if isinstance(value, tuple)))
