"""Editing while a question is open: the move is taken back, and made again in the new position."""

from __future__ import annotations

from kf_widgets.engine.actions import Edit, Opening
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.state import State
from kf_widgets.game.positions.references import describe_answers
from kf_widgets.game.reasons import Reason
from kf_widgets.text.language import say


def editable_state(moment: Moment) -> State:
    """What an edit changes. A half-made move can't be edited, so that is the position from which it began."""
    if not moment.question:
        return moment.state
    return moment.action.state if isinstance(moment.action, Edit) else moment.before


def before_the_question(moment: Moment) -> Moment:
    earlier = moment
    while earlier.question:
        earlier = earlier.parent or Moment(earlier.before)
    return earlier


def resumed(start: Moment, edited: Moment) -> tuple[Moment, Reason | None]:
    """Make the interrupted move again in the new position, with its answers for as long as they fit."""
    action = start.action
    if not start.question or not isinstance(action, Move | Opening):
        return edited, None
    if isinstance(action, Move):
        action = next((move for move in edited.legal if _same(move, action)), None)
    elif edited.question or edited.state.step != "forge":
        action = None
    note = Reason(say(f"lab.settled.{'resumed' if action else 'taken_back'}"), "")
    if action is None:
        return edited, note
    moment = edited.after(action)
    for asked, answer in start.given_answers():
        question = moment.question
        if not question or not asked.question or question.purpose != asked.question.purpose:
            break
        offered, meant = _meanings(moment), _meanings(asked)[asked.question.answers.index(answer)]
        if meant not in offered:
            break
        moment = moment.answered(offered.index(meant))
    return moment.straight_from(edited), note


def _same(move: Move, other: Move) -> bool:
    return len({(each.kind, each.house, each.card and each.card.handle) for each in (move, other)}) == 1


def _meanings(asked: Situation) -> list[object]:
    """An edit can move a card, so that is known by its handle."""
    assert asked.question
    described = zip(asked.question.answers, describe_answers(asked), strict=True)
    return [("card", answer.handle) if isinstance(answer, Card) else words for answer, words in described]
