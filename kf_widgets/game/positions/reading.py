"""From a position to a moment of a game.

What makes no sense is refused, with its place and the cause. What made sense when it was stored, but doesn't under a
card or a rule that has been corrected since, is left out and told.
"""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from kf_widgets.engine import stats
from kf_widgets.engine.actions import Action, Edit, Opening, Staged
from kf_widgets.engine.history import Moment
from kf_widgets.engine.rules.destruction import is_settled
from kf_widgets.engine.state import State
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.migrations import current_answer
from kf_widgets.game.positions.reading_states import POSITION_FIELDS, read_state
from kf_widgets.game.positions.references import VERSION, answers_meant, describe_move, names_an_ability
from kf_widgets.game.positions.writing import digest, shown_fields, write_state
from kf_widgets.text.house_rules import as_now_declared, needing_house_rules
from kf_widgets.text.language import say

# How many readings of answers that say too little are followed side by side. Six like abilities have 720 orders.
MOST_READINGS = 150


class HistoryLost(UserWarning):
    """A card or a rule has changed, so a stored game opened otherwise than it was, or without a part of it."""


def tell_losses(losses: Iterable[str]) -> None:
    for loss in dict.fromkeys(losses):
        warnings.warn(HistoryLost(loss), stacklevel=3)


@contextmanager
def gathering_losses() -> Iterator[list[str]]:
    """A list that afterwards holds what was lost inside, for a page to show in place of warnings."""
    losses: list[str] = []
    with warnings.catch_warnings(record=True, action="always", category=HistoryLost) as caught:
        yield losses
    losses += dict.fromkeys(str(each.message) for each in caught if issubclass(each.category, HistoryLost))


def read_position(field: Field, hold: bool = False) -> Moment:
    """With `hold`, a position at step 1 waits there."""
    losses: list[str] = []
    with needing_house_rules(field.value) as changes:
        moment = read_as_stored(field, losses)
    tell_losses(changes + losses)
    return run_on(moment, hold).straight_from(None)


def read_as_stored(field: Field, losses: list[str]) -> Moment:
    """The game just where the position has it, even if the rules can't rest there."""
    if field["version"].number(VERSION, least=1) > VERSION:
        field.fail("newer", value=field["version"].value)
    return _resume(field, losses) if field["pending"].given else Moment(read_state(field, losses))


def run_on(moment: Moment, hold: bool = False) -> Moment:
    """To the next decision: through setup or step 1, or past what the rules must settle first."""
    state = moment.state
    if moment.question or state.winner is not None:
        return moment
    if state.step in ("setup", "forge") and not _has_all_keys(state) and not (hold and state.step == "forge"):
        return moment.after(Opening())
    return moment if is_settled(state) and not _has_all_keys(state) else moment.after(Edit(state))


def _has_all_keys(state: State) -> bool:
    return stats.has_won(state, 0) or stats.has_won(state, 1)


def _resume(field: Field, losses: list[str]) -> Moment:
    """The other fields only show the half-made move. It is made again from `pending`, and must come out as shown."""
    field.only(POSITION_FIELDS)
    pending = field["pending"]
    start, readings = read_latest_action(pending, losses)
    readings = [each for each in readings if each.question]
    # What a correction has done to the lasting effects has been told, and need not cost the move too.
    excused = {"lasting"} if losses else set()
    for moment in readings:
        if excused.issuperset(_differences(field, moment)):
            return moment.straight_from(None)
    if pending["digest"].given and pending["digest"].value != digest(field.value):
        # Not a corrected rule but a change by hand, which must not be dropped in silence.
        field[_differences(field, readings[0])[0] if readings else "pending"].fail("half_made")
    losses.append(say("saving.move_taken_back", name=field.where.partition(".position")[0]))
    return start


def _differences(field: Field, moment: Moment) -> list[str]:
    rebuilt, stored = shown_fields(write_state(moment.state)), shown_fields(field.value)
    return [name for name, value in stored.items() if as_now_declared(value) != rebuilt.get(name)]


def read_latest_action(field: Field, losses: list[str]) -> tuple[Moment, list[Moment]]:
    """The start of a stored action, and where it leads: nowhere, if the action or an answer is no longer allowed."""
    field.only(("start", "move", "answers", "digest"))
    is_edit = field["move"]["kind"].value == "settle"
    start = Moment(read_state(field["start"], losses, unsettled=is_edit))
    if _has_all_keys(start.state) and not is_edit:
        field["start"].fail("winner")
    action = read_action(start, field["move"])
    return start, follow_answers([start.after(action)] if action is not None else [], field["answers"])


def read_action(moment: Moment, move: Field) -> Action | None:
    kind, step = move["kind"].value, moment.state.step
    if kind == "settle" and step != "setup":
        return Edit(moment.state)
    if kind == "open" and step in ("setup", "forge"):
        return Opening(move["first"].player() if move["first"].given else None)
    described = move["move"] if kind == "staged" else move
    for legal in moment.legal:
        if describe_move(moment.state, legal) == described.value:
            return Staged(legal) if kind == "staged" else legal
    return None


def _asks_order(moment: Moment) -> bool:
    return moment.question is not None and moment.question.purpose == "order"


def follow_answers(readings: list[Moment], answers: Field) -> list[Moment]:
    """Every moment that the answers can lead to from these. There is one, unless an answer says too little."""
    for answer in answers:
        meant = current_answer(answer.value)
        choices = [(moment, number) for moment in readings for number in answers_meant(moment, meant)]
        # An order that has since been found not to matter is no longer asked.
        unasked = [moment for moment in readings if not choices and names_an_ability(meant) and not _asks_order(moment)]
        readings = [moment.answered(number) for moment, number in choices[:MOST_READINGS]] or unasked
    return readings
