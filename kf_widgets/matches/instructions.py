"""What the coach tells a learner to do, at each level of help."""

from __future__ import annotations

from typing import Literal

from kf_widgets.engine import stats
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move, Spot
from kf_widgets.guide import Paragraph
from kf_widgets.text.language import say

Help = Literal["full", "reminders", "on_request"]

OWN_REMINDER = ("house", "first_turn", "first_turn_over", "end")
# The general reminder would be wrong at these.
ALWAYS_IN_FULL = ("first_house", "place", "attack", "answer")


def round_of(turn: int) -> int:
    """Each player's first turn is in round 1."""
    return (turn + 1) // 2


def instruction(moment: Moment, help: Literal["full", "reminders"], suggested: Move | int) -> Paragraph:
    """What the learner is to do now."""
    name, rule = _situation(moment, suggested)
    if help == "full" or name in ALWAYS_IN_FULL:
        return Paragraph(say(f"coach.full.{name}"), "task", rule)
    return Paragraph(say(f"coach.reminder.{name if name in OWN_REMINDER else 'main'}"), "task")


def _situation(moment: Moment, suggested: Move | int) -> tuple[str, str]:
    state, question = moment.state, moment.question
    if question:
        if isinstance(question.answers[0], Spot):
            return "place", question.rule
        return "attack" if question.purpose == "attack" else "answer", question.rule
    if state.step == "house":
        return "first_house" if state.first_turn else "house", "house.choose"
    if state.first_turn:
        return "first_turn_over" if state.first_turn_card_spent else "first_turn", "turn.first-turn"
    assert isinstance(suggested, Move)
    if suggested.kind == "end":
        return "end", "draw.to-six"
    return ("play", "play.active-house") if suggested.kind in ("play", "discard") else ("use", "use.creature")


def news(moment: Moment) -> list[Paragraph]:
    """As the learner's turn begins: a key that they have forged."""
    state = moment.state
    if state.step != "house" or moment.question:
        return []
    if not any(event.kind == "forged" and event.player == state.active for event in moment.events):
        return []
    left = stats.keys_to_win(state, state.active) - state.sides[state.active].keys
    return [Paragraph(say("coach.forged", n=left), "success", "forge.mandatory")]
