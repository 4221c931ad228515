"""An example as data: a case that turns on one rule. What to watch in it is in the catalogue, under the rule's id."""

from __future__ import annotations

from dataclasses import dataclass

from kf_widgets.rulings.ruling import Case
from kf_widgets.text.language import say
from kf_widgets.text.rules import RULES


@dataclass(frozen=True, repr=False, eq=False)
class Example:
    rule: str
    case: Case

    @property
    def title(self) -> str:
        return RULES[self.rule].title

    @property
    def watch(self) -> str:
        return say(f"examples.{self.rule}")

    def __repr__(self) -> str:
        lines = [self.watch]
        for stop in self.case.stops():
            lines += [stop.words(), *(f"  {claim.claim(stop.story).replace('**', '')}" for claim in stop.claims)]
        return "\n".join(filter(None, lines))
