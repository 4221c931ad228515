"""Which answers only make the picks of two rounds of a repeated effect in another order."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from kf_widgets.engine.actions import Action, Staged
from kf_widgets.engine.search import one_way
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.state import State


def distinct_answers(asked: Situation) -> Sequence[int]:
    """The numbers of the answers to try at each question of a move, to reach all its results. They begin with 0."""
    question, answers = asked.question, asked.answers
    assert question
    assert asked.action is not None
    # Each random pick of a staged move has its share of the odds.
    if question.round is None or asked.is_a_guess or isinstance(asked.action, Staged):
        return range(question.distinct)
    met_after = partial(_met_earlier, asked.before, asked.action)
    if any(met_after(answers[:at])(answers[at]) for at in range(question.round.starts[1], len(answers))):
        return [0]  # all that follows has been met too
    return [0, *(number for number in range(1, question.distinct) if not met_after(answers)(number))]


@lru_cache(maxsize=64)
def _met_earlier(before: State, action: Action, answers: tuple[int, ...]) -> Callable[[int], bool]:
    """Tells whether a next answer leads where a line before it does. So the first line to a result never is met."""
    numbers = iter(answers)
    way = one_way(Situation(before), action, lambda _: next(numbers, None))
    question = way[-1].question
    if question is None or question.round is None:
        return lambda _: False
    previous, current = question.round.starts[-2:]
    offers = [each.question.answers for each in way[previous:] if each.question]
    given = [offer[number] for offer, number in zip(offers, answers[previous:], strict=False)]

    @cache
    def is_met(number: int) -> bool:
        if number >= question.distinct:
            return False
        answer = question.answers[number]
        others = list(_earlier_orders([*given, answer], offers, current - previous))
        reached = _key_after(way[-1], [answer]) if others else None
        return reached is not None and any(_key_after(way[previous], other) == reached for other in others)

    return is_met


def _earlier_orders(line: list[Any], offers: Sequence[Sequence[Any]], split: int) -> Iterator[list[Any]]:
    """The line with one answer of its second round, or all, traded for their counterparts in the first."""
    pairs = list(zip(reversed(range(split)), reversed(range(split, len(line))), strict=False))
    for traded in [[pair] for pair in pairs] + ([pairs] if len(pairs) > 1 else []):
        other = line.copy()
        for first, second in traded:
            other[first], other[second] = line[second], line[first]
        at = next((at for at in range(split) if other[at] != line[at]), None)
        if at is not None and other[at] in offers[at][: offers[at].index(line[at])]:
            yield other


def _key_after(start: Situation, line: Sequence[Any]) -> Hashable | None:
    """None if the answers can't be given, or lead to where lines can't be compared."""
    left = list(line)

    def answer(asked: Situation) -> int | None:
        offer = asked.question.answers if asked.question else ()
        return offer.index(left.pop(0)) if left and left[0] in offer else None

    first = answer(start)
    end = None if first is None else one_way(start, first, answer)[-1]
    return end.key() if end and end.has_key and not left else None
