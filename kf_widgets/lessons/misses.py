"""Which rules a learner has got wrong in a lesson of the course."""

from __future__ import annotations

from collections.abc import Iterator

from kf_widgets.lessons.course.blames import BLAMES
from kf_widgets.lessons.course.outline import PARTS
from kf_widgets.lessons.sessions.base import Session
from kf_widgets.lessons.sessions.doing import Doing
from kf_widgets.lessons.sessions.predicting import Predicting
from kf_widgets.lessons.taught import can_ask, rules_of_lessons, taught_by

# The claims about a failed try in which a rule stood in its way. The others tell what was wasted or left undone.
OBSTACLES = ("refused", "told")
# These come at the end of a mistake about another rule.
CONSEQUENCES = ("damage.destroys", "ability.do-as-much")


def rules_missed(session: Session, finished: frozenset[str]) -> set[str]:
    """Only those on which the review has a question that this learner can follow."""
    taught = taught_by(session.lesson.id) | rules_of_lessons(finished)
    return {rule for rule in _blamed(session, taught) if rule and can_ask(rule, taught)}


def teaches_its_rule(lesson_id: str) -> bool:
    """In the chapters on playing well, a poor choice is no sign that a rule was misunderstood."""
    return not any(lesson_id in chapter.lesson_ids for chapter in PARTS["strategy"])


def _blamed(session: Session, taught: frozenset[str]) -> Iterator[str | None]:
    blames = BLAMES.get(session.lesson.id, {})
    main_rule = session.main_rule if teaches_its_rule(session.lesson.id) else None
    if isinstance(session, Predicting):
        for ask, guess in zip(session.prediction.asks, session.guesses, strict=True):
            if guess != ask.fact.of(session.story):
                named = [name for name, value in ask.mistakes.items() if value == guess]
                yield blames.get(next(iter(named or ask.mistakes), ""), main_rule)
    elif isinstance(session, Doing):
        obstacles = (rule for rule in _obstacles(session) if can_ask(rule, taught))
        yield blames.get(session.mistake or "") or next(obstacles, main_rule)


def _obstacles(session: Doing) -> Iterator[str]:
    for claim in session.diagnosis.reasons if session.diagnosis else ():
        if claim.kind in OBSTACLES and claim.rule and claim.rule not in CONSEQUENCES:
            yield claim.rule
