"""What looking ahead costs, in steps: about one plain move on an ordinary table.

Bots count steps and read no clock, so they decide alike on every machine, and in about the same time on every table.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.sources import index
from kf_widgets.engine.state import State

# A table's size counts the cards in play and the constant abilities at work. Real games seldom come near this.
CROWDED = 48
SIZE_PER_WEIGHT = 24
# A long move counts for more, and so does one in which the engine had to try out the orders of abilities.
EVENTS_PER_STEP = 12
STEPS_PER_VERDICT, STEPS_PER_VERDICT_WHEN_CROWDED = 3, 8


def weight(state: State) -> int:
    """How many times over each step counts on this table: once, unless it is crowded."""
    size = len(state.in_play) + sum(map(len, index(state).values()))
    return 1 if size < CROWDED else size // SIZE_PER_WEIGHT


def steps_between(before: Situation, made: Situation, table_weight: int) -> int:
    weighed = len(made.verdicts) - (len(before.verdicts) if before.question else 0)
    if table_weight == 1:
        return 1 + STEPS_PER_VERDICT * weighed + made.effort // EVENTS_PER_STEP
    # A move can ask dozens of questions here, so what happens in it is counted only when it ends.
    events = 0 if made.question else made.effort
    return table_weight * (1 + STEPS_PER_VERDICT_WHEN_CROWDED * weighed + events // EVENTS_PER_STEP)


def likeliest_first(asked: Situation, numbers: Sequence[int]) -> list[int]:
    """The answers in the order in which to try them when not all can be.

    Cards in play come from each side in turn: those with Æmber on them, then the easiest to destroy, and last any
    that look just like an earlier one.
    """
    assert asked.question
    state, answers = asked.state, asked.question.answers
    cards = {number: card for number in numbers if isinstance(card := answers[number], Card) and card in state.in_play}

    def promise(number: int) -> tuple[int, int]:
        card = cards[number]
        return -state.aember.get(card, 0), stats.power(state, card) - state.damage.get(card, 0)

    met, ranks = Counter[Hashable](), {}
    for number in sorted(cards, key=promise):
        side = state.in_play[cards[number]]
        looks = side, cards[number].printed, promise(number)
        ranks[number] = met[looks], met[side]
        met[side] += not met[looks]
        met[looks] += 1
    return sorted(numbers, key=lambda number: ranks.get(number, (0, 0)))
