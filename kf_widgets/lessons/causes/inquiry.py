"""A fatal move, set beside the lines that still reached the goal just before it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, reduce
from operator import and_, or_

from kf_widgets.engine.cards import Card
from kf_widgets.engine.visibility import sees
from kf_widgets.lessons.causes.aims import Aim, aims_of
from kf_widgets.lessons.causes.deeds import Deed, Name, name
from kf_widgets.lessons.causes.lines import Juncture, Lines, MadeStep, Step
from kf_widgets.lessons.grading import SearchTooLong

Deeds = Counter[Deed]
Steps = Callable[[Juncture], Iterable[Step]]


class Inquiry:
    """A fatal move, the aims that it lost, and the lines to compare it with. Deeds count until its turn ends."""

    def __init__(self, lines: Lines, fatal: MadeStep, aims: Sequence[Aim]) -> None:
        self.lines, self.fatal, self.aims = lines, fatal, aims
        self.before, self.after = fatal.origin.state, fatal.made.state
        self.moved = fatal.move.card if fatal.move else None
        self.named = [card for aim in aims for card in aim.cards(lines.start.story)]

    def _this_turn(self, start: Juncture, steps: Steps, join: Callable[[Deeds, Deeds], Deeds]) -> Deeds:
        """The least or the most of each deed, as `join` picks, on the lines from `start` to the end of the turn."""

        @cache
        def onward(juncture: Juncture) -> Deeds:
            ended = juncture.state.turn > self.before.turn
            totals = [] if ended else [step.deeds + onward(step.to) for step in steps(juncture)]
            return reduce(join, totals) if totals else Counter()

        return onward(start)

    @cached_property
    def every_step(self) -> list[Step] | None:
        """Those of every line from just before the fatal move, unless they are too many to look at."""
        with suppress(SearchTooLong):
            return self.lines.ahead(*self.lines.steps(self.fatal.origin))
        return None

    @cached_property
    def needed(self) -> Deeds | None:
        """What every line to the goal does, if all are known."""
        return self._this_turn(self.fatal.origin, self.lines.good_steps, and_) if self.every_step else None

    @cached_property
    def possible(self) -> Deeds:
        """The most of each deed on any line that begins with the fatal move."""
        return self.fatal.deeds + self._this_turn(self.fatal.to, self.lines.steps, or_)

    @cached_property
    def way(self) -> list[Step]:
        """One line to the goal: the shortest, if all are known."""

        @cache
        def shortest(juncture: Juncture) -> list[Step]:
            known = [juncture.onward] if juncture.onward else []
            steps = known if self.needed is None else self.lines.good_steps(juncture)
            return min(([step, *shortest(step.to)] for step in steps), key=len, default=[])

        return shortest(self.fatal.origin)

    def lost(self, certain: bool) -> Deeds:
        """What is needed, by every line to the goal or by one, and can no longer be had in full."""
        on_the_way = (step.deeds for step in self.way if step.made.before.turn == self.before.turn)
        needed = (self.needed or Counter()) if certain else sum(on_the_way, Counter[Deed]())
        return Counter({deed: amount for deed, amount in needed.items() if self.possible[deed] < amount})

    def had_to_fall(self, deed: Deed) -> bool:
        """Was that destruction a means to the lost aims, and not just what another part of the goal asks for?"""
        asked_elsewhere = any(aim.destroys for aim in aims_of(self.lines.grader.exercise.goal))
        return deed in self.lost(certain=True) and (any(aim.destroys for aim in self.aims) or not asked_elsewhere)

    def harmers(self, target: Card) -> set[Name]:
        """Whatever could harm the card on any line, if all are known."""
        return {deed.card for step in self.every_step or () for deed in step.deeds if deed.other == name(target)}

    def copies(self, wanted: Name) -> Iterator[Card]:
        """Those that the learner can see, the one that they moved first."""
        for card in sorted(self.before.place, key=lambda card: card is not self.moved):
            if name(card) == wanted and sees(self.before, card, 0):
                yield card

    def tokens_made_of(self, wanted: Name) -> Iterator[Card]:
        """The learner's token creatures that are really that card."""
        tokens = (card for card in self.before.sides[0].battleline if card.form == "token")
        return (token for token in tokens if name(self.before.pieces(token)[0]) == wanted)
