"""Why a move or an answer is not allowed, in words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move, Refusal
from kf_widgets.engine.rules import legality
from kf_widgets.engine.state import State
from kf_widgets.text.errors import IllegalMove
from kf_widgets.text.language import say
from kf_widgets.text.sentences import refusal_sentence
from kf_widgets.text.trust import trust_notes


class Reason(NamedTuple):
    """A sentence, the id of the rule behind it, and the handle of the card that forbids, if one does."""

    text: str
    rule: str
    by: int | None = None

    def __repr__(self) -> str:
        return f"{self.text} [{self.rule}]"


class Reasons(list[Reason]):
    """Every reason against a move: none, if it is legal."""

    def __repr__(self) -> str:
        lines = [*map(repr, self)] or [say("trust.allowed")]
        return "\n".join([*lines, *trust_notes(reason.rule for reason in self)])


def worded(state: State, refusals: Iterable[Refusal], card: Card | None, house: str | None = None) -> list[Reason]:
    house = stats.house(state, card) if card else house
    return [
        Reason(refusal_sentence(each, card, house, state.house), each.rule, each.by.handle if each.by else None)
        for each in refusals
    ]


def against_move(moment: Moment, move: Move) -> list[Reason]:
    if moment.question:
        return worded(moment.state, [Refusal("answer_first", "timing.nested")], None)
    return worded(moment.state, legality.refusals(moment.state, move), move.card, move.house)


def against_answer(moment: Moment, card: Card) -> list[Reason]:
    assert moment.question
    return worded(moment.state, legality.as_answer(moment.state, moment.question, card), card)


def refuse(reasons: list[Reason]) -> None:
    if reasons:
        raise IllegalMove(reasons[0].text, reasons[0].rule)
