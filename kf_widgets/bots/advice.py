"""A decision as a hint: what to do, and why."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.bots.base import Decision
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.game.choice import Option
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, listed, title
from kf_widgets.text.sentences import prompt

PLAIN_WITHOUT_THE_QUESTION = ("attack", "flank")


def advice(decision: Decision, moment: Moment) -> str:
    """Two sentences for the player who is to decide, in which **this** is bold."""
    why = say(f"bots.why.{decision.reason}", n=decision.amount, cards=listed(map(title, decision.cards)))
    return f"{_what(decision.choice, moment)} {why}"


def _what(choice: Move | int, moment: Moment) -> str:
    if isinstance(choice, int):
        assert moment.question
        option = Option(moment, choice, moment.question.answers[choice])
        return say(f"bots.do.{'attack' if moment.question.purpose == 'attack' else 'answer'}", answer=option.label)
    if choice.kind == "house":
        return say("bots.do.house", house=house_name(choice.house)) if choice.house else say("bots.do.no_house")
    return say(f"bots.do.{choice.kind}", card=title(choice.card) if choice.card else "")


def worded(moment: Moment, choices: Sequence[Move | int]) -> list[str]:
    """A line of play: one entry for each move, with its answers."""
    moves: list[list[str]] = []
    for choice in choices:
        if isinstance(choice, Move) or not moves:
            moves.append([])
        if moment.question and moment.question.purpose not in PLAIN_WITHOUT_THE_QUESTION:
            assert isinstance(choice, int)
            answer = Option(moment, choice, moment.question.answers[choice]).label
            moves[-1].append(say("bots.do.answer_to", question=prompt(moment.question).rstrip("."), answer=answer))
        else:
            moves[-1].append(_what(choice, moment))
        moment = Decision(choice, "").made_at(moment)
    return [" ".join(sentences) for sentences in moves]
