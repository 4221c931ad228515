"""A game as JSON data: its start, its decisions by meaning, and the position that they led to."""

from __future__ import annotations

import warnings

from kf_widgets.engine.history import Action, Edit, Moment
from kf_widgets.game.game import Game, Seating
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.reading import follow_answers, read_action, read_latest_action, read_position, read_state
from kf_widgets.game.positions.references import describe_answer
from kf_widgets.game.positions.writing import (
    Json,
    describe_action,
    write_answers,
    write_latest_action,
    write_position,
    write_state,
)
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

FORMAT = "kf-widgets game"
VERSION = 1
MOST_DECISIONS = 20_000


class HistoryLost(UserWarning):
    """The saved moves play out differently under today's rules, so the game opened at its saved position."""


def write_game(game: Game, history: bool = True) -> Json:
    record: Json = {"format": FORMAT, "version": VERSION, "position": write_position(game.moment)}
    record["seating"] = game.seating._asdict() | {"names": list(game.seating.names)}
    first, *later = game.moment.lineage() if history else [game.moment]
    if history and len(later) <= MOST_DECISIONS:
        record["start"] = {"start": write_state(first.state)} if first.action is None else write_latest_action(first)
        record["decisions"] = [_decision(moment) for moment in later]
    return record


def _decision(moment: Moment) -> Json:
    parent, action = moment.parent, moment.action
    assert parent
    assert action is not None
    if parent.question and action is parent.action:
        if len(moment.answers) == len(parent.answers) + 1:  # the usual case, which needs no running again
            return {"answers": [describe_answer(parent.state, parent.question.answers[moment.answers[-1]])]}
        return {"answers": write_answers(moment)[len(parent.answers) :]}
    entry = (
        {"edit": write_state(action.state)}
        if isinstance(action, Edit)
        else {"move": describe_action(parent.state, action)}
    )
    return {**entry, "answers": write_answers(moment)} if moment.answers else entry


def read_game(record: Field) -> Game:
    """A bare position opens too."""
    if not isinstance(record.value, dict) or not (record["format"].value == FORMAT or "players" in record.value):
        raise KeyForgeError(say("saving.foreign", name=record.where))
    if "players" in record.value:
        return Game.at(read_position(record), Seating(viewer=0, reveal=True, editable=True))
    if record["version"].number(None, least=1) > VERSION:
        record.fail("newer", value=record["version"].value)
    record.only(("format", "version", "position", "seating", "start", "decisions"))
    seating, saved = _seating(record["seating"]), read_position(record["position"])
    if not record["start"].given:
        return Game.at(saved, seating)
    decisions = record["decisions"].items(MOST_DECISIONS)
    try:
        replayed = _replay(record["start"], decisions)
    except KeyForgeError:
        replayed = None
    if replayed and write_position(replayed) in (record["position"].value, write_position(saved)):
        return Game.at(replayed, seating)
    warnings.warn(HistoryLost(say("saving.history_lost", name=record.where)), stacklevel=2)
    return Game.at(saved, seating)


def _seating(field: Field) -> Seating:
    field.only(Seating._fields)
    names = [shortened(name.value or "") for name in field["names"]]
    if len(names) != 2:
        field["names"].fail("two_players")
    viewer = field["viewer"].player() if field["viewer"].given else None
    return Seating((names[0], names[1]), viewer, field["reveal"].flag(), field["editable"].flag())


def _replay(start: Field, decisions: list[Field]) -> Moment:
    moment = read_latest_action(start) if start["move"].given else Moment(read_state(start["start"]))
    for decision in decisions:
        before = moment
        action: Action | None = None
        if decision["edit"].given:
            action = Edit(read_state(decision["edit"]))
        elif decision["move"].given:
            action = read_action(moment, decision["move"])
        if action is not None and (moment.question or (isinstance(action, Edit) and action.state.step == "setup")):
            decision.fail("no_such_thing")
        moment = follow_answers(moment if action is None else moment.after(action), decision["answers"])
        if moment is before:
            decision.fail("no_such_thing")
        moment = moment if moment.parent is before else moment.straight_from(before)
    return moment
