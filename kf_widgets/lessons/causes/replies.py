"""What the opponent's reply did, or would do, against the aims that a try lost."""

from __future__ import annotations

from collections.abc import Iterator

from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Event
from kf_widgets.engine.visibility import sees
from kf_widgets.lessons.causes.aims import aims_of
from kf_widgets.lessons.causes.claims import Claim
from kf_widgets.lessons.causes.deeds import by_turns
from kf_widgets.lessons.causes.inquiry import Inquiry
from kf_widgets.lessons.causes.lines import Step
from kf_widgets.lessons.causes.setbacks import LEAVING, to_keep

INCOME = ("gained", "bonus", "stole", "recovered")


def undone(inquiry: Inquiry, last: Step) -> list[Claim]:
    """How the reply spoiled a goal that held as the turn ended: in the try, or else on a line that it could take."""
    lines = inquiry.lines
    if not lines.grader.exercise.reply:
        return []
    wanted = [aim.part for aim in aims_of(lines.grader.exercise.goal) if not aim.is_about_time]
    for step in (last, *lines.ahead(inquiry.fatal)):
        if step.to.over and all(part.holds(lines.before_reply(step)) for part in wanted):
            events = _undoing(inquiry, step)
            in_view = all(sees(inquiry.before, card, 0) for event in events for card in event.cards)
            if events and (step is last or in_view):
                return [Claim("undone", events[-1].rule, detail=events, certain=step is last)]
    return []


def _undoing(inquiry: Inquiry, step: Step) -> list[Event]:
    """The Æmber that the opponent got and the cards that they removed, where a lost aim turns on that."""
    reply = step.events[len(step.made.story) :]
    broken = [aim for aim in inquiry.aims if not aim.part.holds(step.to.story)]
    robs = any(aim.denies_aember for aim in broken)
    income = [event for event in reply if robs and event.kind in INCOME and event.player == 1 and event.amount]
    mattered = {event.card for event in income if event.kind == "recovered"}
    for aim in broken:
        mattered.update(to_keep(aim, aim.cards(inquiry.lines.start.story), step.made.state))
    return [event for event in reply if event in income or (event.kind in LEAVING and event.card in mattered)]


def _taken(step: Step) -> Iterator[Event]:
    for event in by_turns(step.events, 1):
        if event.amount and (event.kind, event.player) in (("stole", 1), ("lost", 0), ("captured", 0)):
            yield event


def answers(inquiry: Inquiry, last: Step) -> Iterator[Claim]:
    """What the opponent's reply did in the try. If the try stopped short of it, on the line that has most Æmber."""
    if not any(aim.gathers_aember for aim in inquiry.aims):
        return
    step, endings = last, [each for each in inquiry.lines.ahead(inquiry.fatal) if each.to.over]
    if inquiry.lines.grader.exercise.reply and all(each.to.state.winner == 1 for each in endings):
        yield Claim("outraced", "win.three-keys", certain=last.to.over)
    if not last.to.over:
        step = max(endings, key=lambda each: each.to.state.sides[0].aember + sum(x.amount for x in _taken(each)))
    taken: dict[Card, list[Event]] = {}
    for event in _taken(step):
        if event.cause and (step is last or sees(inquiry.before, event.cause, 0)):
            taken.setdefault(event.cause, []).append(event)
    for card, events in taken.items():
        yield Claim("answered", events[0].rule, card, amount=sum(x.amount for x in events), certain=step is last)
