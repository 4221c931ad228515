"""What could have been done in place of the fatal move, told so that the rest of the solution is not."""

from __future__ import annotations

from contextlib import suppress

from kf_widgets.engine.visibility import sees
from kf_widgets.lessons.causes.claims import Claim
from kf_widgets.lessons.causes.inquiry import Inquiry
from kf_widgets.lessons.grading import SearchTooLong


def better(inquiry: Inquiry) -> list[Claim]:
    return other_answer(inquiry) or _too_early(inquiry)


def other_answer(inquiry: Inquiry) -> list[Claim]:
    """The latest of the move's answers that could have been changed to keep the goal within reach."""
    fatal, lines = inquiry.fatal, inquiry.lines
    given = list(enumerate(fatal.made.given_answers()))[len(fatal.start.answers) if fatal.start.question else 0 :]
    with suppress(SearchTooLong):
        for number, (asked, answer) in reversed(given):
            if asked.question and any(lines.solvable(step.to) for step in lines.variants(fatal, asked)):
                rule, source = asked.question.rule, asked.question.source
                return [Claim("other_answer", rule, source, inquiry.moved, amount=number, detail=(asked, answer))]
    return []


def _too_early(inquiry: Inquiry) -> list[Claim]:
    fatal, lines = inquiry.fatal, inquiry.lines
    move = fatal.move
    with suppress(SearchTooLong):
        if move and (move.card or move.kind == "tide") and any(step.is_like(fatal) for step in inquiry.way[1:]):
            now = (step for step in lines.steps(fatal.origin) if step.is_like(fatal))
            if not any(lines.solvable(step.to) for step in now):
                return [Claim("too_early", "main.any-order", move.card, detail=move.kind)]
    return []


def needless(inquiry: Inquiry) -> list[Claim]:
    """No line to the goal has this move in it at all."""
    if not inquiry.every_step or not (move := inquiry.fatal.move) or not move.card:
        return []
    good = (step for step in inquiry.every_step if inquiry.lines.solvable(step.to))
    return [] if any(step.is_like(inquiry.fatal) for step in good) else [Claim("needless", None, move.card)]


def unused(inquiry: Inquiry) -> list[Claim]:
    move = inquiry.way[0].move
    if move and move.kind == "tide":
        return [Claim("unused", "tide.raise", detail=move.kind)]
    return [Claim("unused", "main.any-number", move.card, detail=move.kind)] if move and move.card else []


def house_ability(inquiry: Inquiry) -> list[Claim]:
    """An ability that the right house sets off just by being chosen. That house may have no card to play or use."""
    fatal, right = inquiry.fatal, inquiry.way[0].move
    if right is None:
        return []
    set_off = [event.card for event in fatal.made.story if event.kind == "ability"]
    for event in fatal.start.after(right).story:
        card = event.card
        if event.kind == "ability" and card and card not in set_off and card.owner == 0:
            return [Claim("house_ability", event.rule, card)] if sees(inquiry.before, card, 0) else []
    return []


def house_leaves(inquiry: Inquiry) -> Claim:
    cards = dict.fromkeys(move.card for move in inquiry.fatal.made.legal if move.card and move.kind != "discard")
    return Claim("house_leaves", "house.active-only", cards=list(cards), detail=inquiry.after.house)
