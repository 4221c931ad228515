"""A decision as a hint: what to do, and why."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.bots.base import HURRIED, Decision
from kf_widgets.bots.hints.adviser import Hint, explained
from kf_widgets.bots.hints.reasons import Rationale
from kf_widgets.bots.hints.wording import why
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.game.choice import Option
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, title
from kf_widgets.text.prompts import prompt

PLAIN_WITHOUT_THE_QUESTION = ("attack", "flank")
OWN_REASONS = ("random", "keep", "mulligan", "long_enough", HURRIED)


def advice(decision: Decision, moment: Moment) -> str:
    """A few sentences for the player who is to decide, in which **this** is bold."""
    judged = decision.reason not in OWN_REASONS
    reason = explained(decision, moment) if judged else Rationale(decision.reason, decision.amount)
    return hint_text(Hint(decision.choice, reason), moment)


def hint_text(hint: Hint, moment: Moment) -> str:
    return " ".join([_what(hint.choice, moment), *why(hint, moment)])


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
        moment = moment.made(choice)
    return [" ".join(sentences) for sentences in moves]
