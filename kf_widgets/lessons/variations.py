"""A fresh question on a rule, dealt by its drill, and the reasons for its answer."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from kf_widgets.engine.records import Event
from kf_widgets.game.reasons import Reason
from kf_widgets.game.table import KEYWORD_RULES
from kf_widgets.lessons.course.deals.deal import Deal
from kf_widgets.lessons.course.drills import DRILLS
from kf_widgets.lessons.kinds import Ask, Prediction
from kf_widgets.scripts.statements import SEATS
from kf_widgets.scripts.story import Story, play_out, starting_point
from kf_widgets.text.language import say

# Kinds of event that only say that a move was made, or that time has passed.
NARRATION = frozenset(
    {
        "entered_exhausted",
        "began_fight",
        "attacked",
        "reaped",
        "used",
        "chose_house",
        "ended_step",
        "readied_all",
        "turn_began",
    }
)
# Kinds of event that come up in many stories, and the facts on which each bears.
BEARS_ON = {
    "played": ("creatures", "on_flank"),
    "gained": ("aember",),
    "bonus": ("aember",),
    "forged": ("aember",),
    "short_of_key": ("aember",),
    "drew": ("cards_drawn", "hand_size"),
    "chain_shed": ("chains",),
    "put_in_discard": ("discard_size",),
    "traded_blows": ("damage_taken", "damage_on", "survivors", "allowed"),
    "damaged": ("damage_taken", "damage_on", "survivors"),
    "destroyed": ("survivors", "are_neighbors", "allowed"),
}


def played(deal: Deal) -> Story:
    return play_out(starting_point(deal.start), deal.script)


@dataclass(kw_only=True, eq=False, repr=False)
class Quiz(Prediction):
    """A prediction with one question, whose answer is another in its `twin`."""

    deal: Deal
    twin: Deal
    checked: ClassVar[bool] = False

    def words(self, name: str, **values: object) -> str:
        return say(f"review.drill.{self.deal.words}", **self.deal.told) if name == "task" else ""

    def feedback(self, mistake: str, **values: object) -> str:
        """The slip is named only so that it is among the answers on offer."""
        return ""

    def reasons(self) -> list[Reason]:
        """How the answer came about, in the engine's words."""
        story, fact = played(self.deal), self.deal.ask
        also_in_twin = {line.text for line in played(self.twin).lines()}
        told = Counter(
            Reason(line.text, line.rule)
            for event, line in zip(story.events, story.lines(), strict=True)
            if self._bears_on_answer(event, story, line.text not in also_in_twin)
        )
        before = fact.of(Story(story.start, story.start))
        reasons = [Reason(say("review.at_first", n=before), "")] if type(before) is int and before else []
        reasons += [x._replace(text=say("review.times", line=x.text, n=n)) if n > 1 else x for x, n in told.items()]
        return [*reasons, Reason(str(story.refusal), story.refusal.rule)] if story.refusal else reasons

    def _bears_on_answer(self, event: Event, story: Story, only_here: bool) -> bool:
        fact = self.deal.ask
        if event.kind not in BEARS_ON or event.rule in KEYWORD_RULES.values():
            return event.rule in self.rules or (event.kind not in NARRATION and event.rule != "play.ability")
        if fact.name not in BEARS_ON[event.kind]:
            return event.kind == "destroyed" and ("fight.skipped" in story.rules() or (only_here and not fact.cards))
        if event.kind == "damaged":
            return any(event.card in story.copies(name) for name in fact.cards)
        if event.kind == "put_in_discard":
            return event.card is not None and event.card.owner == SEATS[fact.who]
        return SEATS[fact.who] in (None, event.player)


def variation(rule: str, chance: Random) -> Quiz:
    seed = chance.random()
    deal, twin = (DRILLS[rule](Random(seed), holds) for holds in (True, False))
    ask = Ask(deal.ask, {"slip": twin.ask.of(played(twin))})
    return Quiz(deal=deal, twin=twin, rules=[rule], start=deal.start, script=deal.script, asks=[ask])
