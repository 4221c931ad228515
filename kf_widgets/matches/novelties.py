"""Words that are new to a player: the coach explains each once, when it first turns up."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.game.table import KEYWORD_RULES
from kf_widgets.text.language import say
from kf_widgets.text.names import title
from kf_widgets.text.rules import RULES

# Terms that are no keywords but need a word all the same, by the kind of event that brings them up.
TERMS = {"captured": "capture.take", "stole": "aember.steal", "stunned": "stun.token", "archived": "archive.zone"}


class Novelty(NamedTuple):
    rule: str
    card: Card | None

    @property
    def text(self) -> str:
        rule = RULES[self.rule]
        name = say("coach.on_card", name=rule.title, card=title(self.card)) if self.card else f"**{rule.title}**"
        return say("coach.novelty", name=name, text=rule.text)


class Novelties:
    """Keywords and terms wait here in the order in which they turn up, to be explained once, one at a time."""

    def __init__(self, explained: Iterable[str] = ()) -> None:
        self.explained = set(explained)
        self._waiting: dict[str, Novelty] = {}

    @property
    def current(self) -> Novelty | None:
        return next(iter(self._waiting.values()), None)

    def notice(self, moment: Moment) -> None:
        for novelty in _turned_up(moment):
            if novelty.rule not in self.explained:
                self._waiting.setdefault(novelty.rule, novelty)

    def move_on(self) -> None:
        if self.current:
            self.explained.add(self._waiting.pop(self.current.rule).rule)


def _turned_up(moment: Moment) -> Iterator[Novelty]:
    """Only what is in plain view: cards in play, and what has just happened."""
    yield from (Novelty(TERMS[event.kind], None) for event in moment.events if event.kind in TERMS)
    for card in moment.state.table():
        yield from (Novelty(KEYWORD_RULES[name], card) for name in stats.keywords(moment.state, card))
