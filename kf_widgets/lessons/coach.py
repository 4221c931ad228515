"""What a coach notices in a game against a bot: words that are new to the learner, and a turn ended too soon."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from kf_widgets.bots import Bot, Decision
from kf_widgets.bots.analysis import could_stop_key
from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.game.table import KEYWORD_RULES
from kf_widgets.text.language import say
from kf_widgets.text.names import title
from kf_widgets.text.rules import RULES

# Terms that are no keywords but need a word all the same, by the kind of event that brings them up.
TERMS = {"captured": "capture.take", "stole": "aember.steal", "stunned": "stun.token", "archived": "archive.zone"}
END = Move("end")

Objection = Literal["key", "unused"]


class Adviser:
    """Says what a bot would do in the learner's place. With `minds_keys`, it also looks for a way to stop a key."""

    def __init__(self, bot: Bot, minds_keys: bool = False) -> None:
        self._bot, self._minds_keys = bot, minds_keys
        self._suggestion: tuple[Moment, Decision] | None = None
        self._objected_in: int | None = None

    def suggested(self, moment: Moment) -> Decision:
        if not self._suggestion or self._suggestion[0] is not moment:
            self._suggestion = moment, self._bot.decide(moment)
        return self._suggestion[1]

    def objection(self, after: Moment) -> Objection | None:
        """Why the turn should not have been ended, if the latest move ended it. It objects once in a turn."""
        before = after.parent
        if not before or after.action != END or before.question or self._objected_in == before.state.turn:
            return None
        stoppable = self._minds_keys and could_stop_key(before, before.state.active)
        if not stoppable and self.suggested(before).choice == END:
            return None
        self._objected_in = before.state.turn
        return "key" if stoppable else "unused"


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
