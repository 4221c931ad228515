"""A goal taken apart into the things that it asks for."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from kf_widgets.engine.cards import Card
from kf_widgets.scripts.statements import OPPOSITES, SEATS, Combination, Equality, Fact, Inequality, Negation
from kf_widgets.scripts.story import Story

Way = Literal["more", "less", "other"]


class Aim(NamedTuple):
    """The statement `part` wants its `fact` to be at least, or at most, `number`. True counts as 1."""

    part: Fact
    fact: Fact
    way: Way
    number: int = 0

    def wants(self, way: Way, *facts: str, who: str | None = None) -> bool:
        return self.way == way and self.fact.name in facts and who in (None, self.fact.who)

    @property
    def is_about_time(self) -> bool:
        """It says only whether the turn must have ended."""
        return self.fact.name == "your_turn" or "readied_all" in self.fact.kinds

    @property
    def gathers_aember(self) -> bool:
        return self.wants("more", "aember", "at_check", "keys", who="you") or self.calls_check

    @property
    def calls_check(self) -> bool:
        return self.wants("more", "happened") and self.fact.kinds == {"check"} and self.fact.who != "opponent"

    @property
    def denies_aember(self) -> bool:
        return self.wants("less", "aember", "at_check", "keys", who="opponent")

    @property
    def destroys(self) -> bool:
        return (
            self.wants("more", "destroyed", "damage_on", "damage_taken")
            or self.wants("less", "in_play")
            or self.wants("less", "creatures", who="opponent")
        )

    def cards(self, story: Story) -> list[Card]:
        """The cards that it names, with their copies."""
        owner = SEATS[self.fact.who] if len(self.fact.cards) == 1 and not self.fact.name.startswith("in_") else None
        return [card for title in self.fact.cards for card in story.copies(title, owner)]


def aims_of(goal: Fact) -> Iterator[Aim]:
    if isinstance(goal, Combination) and goal.word == "and":
        for part in goal.facts:
            yield from aims_of(part)
    else:
        yield _aim(goal, goal, wanted=True)


def _aim(part: Fact, fact: Fact, wanted: bool) -> Aim:
    match fact:
        case Negation():
            return _aim(part, fact.fact, not wanted)
        case Inequality():
            sign = fact.sign if wanted else OPPOSITES[fact.sign]
            number = fact.number + {">": 1, "<": -1}.get(sign, 0)
            return Aim(part, fact.fact, "more" if ">" in sign else "less", number)
        case Equality(value=0 | False):
            return _aim(part, fact.fact, not wanted)
        case Equality(value=True) if fact.value is True:
            return _aim(part, fact.fact, wanted)
        case Equality() | Combination():
            return Aim(part, fact.facts[0] if isinstance(fact, Equality) else fact, "other")
    return Aim(part, fact, "more" if wanted else "less", int(wanted))
