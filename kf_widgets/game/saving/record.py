"""A game as JSON data: its start, its decisions by meaning, and the position that they led to."""

from __future__ import annotations

from contextlib import suppress

from kf_widgets.engine.actions import Action, Edit
from kf_widgets.engine.history import Moment
from kf_widgets.engine.rules.destruction import is_settled
from kf_widgets.game.game import Game
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.reading import (
    HistoryLost,
    follow_answers,
    read_action,
    read_as_stored,
    read_latest_action,
    run_on,
    tell_losses,
)
from kf_widgets.game.positions.reading_states import read_state
from kf_widgets.game.positions.references import describe_answers
from kf_widgets.game.positions.writing import (
    Json,
    describe_action,
    write_answers,
    write_latest_action,
    write_position,
    write_state,
)
from kf_widgets.game.timeline import Seating
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.house_rules import needing_house_rules
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

__all__ = ["HistoryLost", "Replayed", "read_game", "write_game", "write_step"]

FORMAT = "kf-widgets game"
VERSION = 2
MOST_DECISIONS = 20_000
# All told, how many moments may go into readings beside the first. It keeps a contrived file from taking long.
MOST_EXTRA_READINGS = 5000

# Where each stored start and decision has led, by the identity of its data. Records that share one share its moments.
Replayed = dict[int, list[Moment]]


def write_game(game: Game, history: bool = True) -> Json:
    record: Json = {"format": FORMAT, "version": VERSION, "position": write_position(game.moment)}
    record["seating"] = game.seating._asdict() | {"names": list(game.seating.names)}
    first, *later = game.moment.lineage() if history else [game.moment]
    if history and len(later) <= MOST_DECISIONS:
        record["start"] = write_step(first)
        record["decisions"] = [write_step(moment) for moment in later]
    return record


def write_step(moment: Moment) -> Json:
    """The decision that led to the moment, or the start that it is."""
    parent, action = moment.parent, moment.action
    if parent is None:
        return {"start": write_state(moment.state)} if action is None else write_latest_action(moment)
    assert action is not None
    if parent.question and action is parent.action:
        if len(moment.answers) == len(parent.answers) + 1:  # the usual case, which needs no running again
            return {"answers": [describe_answers(parent)[moment.answers[-1]]]}
        return {"answers": write_answers(moment)[len(parent.answers) :]}
    entry = (
        {"edit": write_state(action.state)}
        if isinstance(action, Edit)
        else {"move": describe_action(parent.state, action)}
    )
    return {**entry, "answers": write_answers(moment)} if moment.answers else entry


def read_game(record: Field, hold: bool = False, replayed: Replayed | None = None) -> Game:
    """A bare position opens too. Whatever a correction has cost is told in `HistoryLost` warnings.

    With `hold`, a position at step 1 waits there, as a game with its history always does.
    """
    if not isinstance(record.value, dict) or not (record["format"].value == FORMAT or "players" in record.value):
        raise KeyForgeError(say("saving.foreign", name=record.where))
    losses: list[str] = []
    with needing_house_rules(record.value) as changes:
        game = _read_game(record, hold, replayed, losses)
    tell_losses(changes + losses)
    return game


def _read_game(record: Field, hold: bool, replayed: Replayed | None, losses: list[str]) -> Game:
    if "players" in record.value:
        seating, saved = Seating(viewer=0, reveal=True, editable=True), read_as_stored(record, losses)
    else:
        if record["version"].number(None, least=1) > VERSION:
            record.fail("newer", value=record["version"].value)
        record.only(("format", "version", "position", "seating", "start", "decisions"))
        seating, saved = _seating(record["seating"]), read_as_stored(record["position"], losses)
    end = None
    if record["start"].given:
        reached = _replay(
            record["start"], record["decisions"].items(MOST_DECISIONS), {} if replayed is None else replayed
        )
        end = _leading_to(saved, reached, taken_back=record["position"]["pending"].given and not saved.question)
        losses += [] if end else [say("saving.history_lost", name=record.where)]
    if not (saved.question or saved.state.winner is not None or is_settled(saved.state)):
        losses.append(say("saving.table_changed", name=record.where))
    return Game.at(run_on(end, hold=True) if end else run_on(saved, hold).straight_from(None), seating)


def _seating(field: Field) -> Seating:
    field.only(Seating._fields)
    names = [shortened(name.value or "") for name in field["names"]]
    if len(names) != 2:
        field["names"].fail("two_players")
    viewer = field["viewer"].player() if field["viewer"].given else None
    return Seating((names[0], names[1]), viewer, field["reveal"].flag(), field["editable"].flag())


def _leading_to(saved: Moment, reached: list[Moment], taken_back: bool) -> Moment | None:
    """The replayed moment that is the saved one. If its last move was taken back, that is an earlier one."""
    position = write_position(saved)
    for end in reached:
        for moment in reversed(end.lineage()) if taken_back else [end]:
            if moment.state.turn < saved.state.turn:
                break
            if bool(moment.question) == bool(saved.question) and write_position(moment) == position:
                return moment
    return None


def _replay(start: Field, decisions: list[Field], replayed: Replayed) -> list[Moment]:
    """The furthest moments that the decisions lead to under today's rules."""
    readings: list[Moment] = []
    spare = MOST_EXTRA_READINGS
    with suppress(KeyForgeError):
        readings = replayed[id(start.value)] = replayed.get(id(start.value)) or _started(start)
        for decision in decisions:
            following = replayed.get(id(decision.value))
            if following is None:
                following = [after for moment in readings for after in _decided(moment, decision)][: 1 + max(0, spare)]
                replayed[id(decision.value)] = following
            if not following:
                break
            readings, spare = following, spare - len(following) + 1
    return readings


def _started(start: Field) -> list[Moment]:
    if start["move"].given:
        return [each.straight_from(None) for each in read_latest_action(start, [])[1]]
    return [Moment(read_state(start["start"], []))]


def _decided(before: Moment, decision: Field) -> list[Moment]:
    begun = before
    if decision["edit"].given or decision["move"].given:
        action: Action | None
        if decision["edit"].given:
            action = Edit(read_state(decision["edit"], [], unsettled=True))
        else:
            action = read_action(before, decision["move"])
        if action is None or before.question or (isinstance(action, Edit) and action.state.step == "setup"):
            return []
        begun = before.after(action)
    elif not decision["answers"].value:
        return []
    reached = follow_answers([begun], decision["answers"])
    return [each if before in (each, each.parent) else each.straight_from(before) for each in reached]
