"""Rules that are new to a player: when each turns up, and the coach's note on it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.visibility import as_seen
from kf_widgets.game.card_rules import rules_of
from kf_widgets.game.table import KEYWORD_RULES
from kf_widgets.guide import Paragraph
from kf_widgets.matches.seats import ONLOOKER
from kf_widgets.text.catalogue import lookup
from kf_widgets.text.language import say, settings
from kf_widgets.text.names import title
from kf_widgets.text.rules import RULES

KEYWORDS = frozenset(KEYWORD_RULES.values())
# The words that even someone who knows the game may want explained.
WORDS = KEYWORDS | {"capture.take", "aember.steal", "stun.token", "archive.zone", "power.counter", "damage.splash"}
# Rules that are explained together with another.
TOLD_WITH = {
    "capture.return": "capture.take",
    "archive.only-by-ability": "archive.zone",
    "archive.take": "archive.zone",
    "stun.next-use": "stun.token",
    "stun.no-stacking": "stun.token",
}
# When there is less Æmber than a card asks for, these kinds of event cite that rule instead of their own.
BY_KIND = {"captured": "capture.take", "stole": "aember.steal"}
ARRIVALS = ("played", "put_into_play")


class Novelty(NamedTuple):
    rule: str
    card: Card | None = None
    at: int | None = None
    """Which event of the move's story brought it up, if one did."""

    @property
    def explanation(self) -> str:
        """A newcomer's note, where the rule's own wording would need other rules."""
        key = f"novelties.notes.{self.rule}"
        return RULES[self.rule].text if lookup(key, settings.language) is None else say(key)

    @property
    def name(self) -> str:
        name = RULES[self.rule].title
        return say("novelties.on_card", name=name, card=title(self.card)) if self.card else f"**{name}**"

    @property
    def text(self) -> str:
        return say("novelties.new", name=self.name, text=self.explanation)


def applied(moment: Moment) -> Iterator[Novelty]:
    """The rule of each event of the latest decision, with a card that both players see."""
    for at, event in enumerate(moment.events, moment.seen):
        seen = as_seen(event, ONLOOKER)
        rule = BY_KIND.get(event.kind, event.rule)
        yield Novelty(TOLD_WITH.get(rule, rule), seen.cause or seen.card, at)


def arrivals(moment: Moment) -> Iterator[tuple[Card, int]]:
    """The cards that the latest decision brought on to the table, each with the number of its event."""
    for at, event in enumerate(moment.events, moment.seen):
        if event.kind in ARRIVALS:
            yield from ((card, at) for card in as_seen(event, ONLOOKER).cards)


def _turned_up(moment: Moment) -> Iterator[Novelty]:
    """A keyword matters from when its card arrives, and any other word when it happens."""
    yield from applied(moment)
    for card, at in arrivals(moment):
        yield from (Novelty(rule, card, at) for rule in sorted(rules_of(card.printed) & KEYWORDS))


class Novelties:
    """Notes that stop nothing. Each shows with its event, and stays for the player's turn unless they put it away."""

    def __init__(self, explained: Iterable[str] = (), words: Collection[str] = WORDS) -> None:
        self.explained, self._words = set(explained), words
        # The latest first, each with the moment at which it turned up.
        self._waiting: dict[Novelty, Moment] = {}
        self._moment: Moment | None = None

    @property
    def current(self) -> Novelty | None:
        return next(iter(self._waiting), None)

    def notes(self, with_earlier: bool = True) -> list[Paragraph]:
        """The current one, which says so if it is about an earlier move."""
        novelty = self.current
        fresh = novelty and self._waiting[novelty] is self._moment
        if novelty is None or not (fresh or with_earlier):
            return []
        text = novelty.text if fresh else say("novelties.earlier", name=novelty.name, text=novelty.explanation)
        return [Paragraph(text, "note", novelty.rule)]

    def notice(self, moment: Moment) -> None:
        fresh: dict[str, Novelty] = {}
        for novelty in _turned_up(moment):
            if novelty.rule in self._words and novelty.rule not in self.explained:
                fresh.setdefault(novelty.rule, novelty)
        earlier = {each: then for each, then in self._waiting.items() if each.rule not in fresh}
        kept = {each: then for each, then in earlier.items() if self._lasts(each, then, moment)}
        self._waiting, self._moment = dict.fromkeys(fresh.values(), moment) | kept, moment

    def _lasts(self, novelty: Novelty, then: Moment, now: Moment) -> bool:
        """Until it is undone, or read and the turn is over. An unread one goes a turn later, and will come again."""
        new_turn = self._moment is not None and self._moment.state.turn != now.state.turn
        done_with = new_turn and novelty.rule in self.explained
        return not done_with and then.state.turn >= now.state.turn - 1 and then in now.lineage()

    def move_on(self) -> None:
        """The player has made a move with the note in view."""
        if self.current:
            self.explained.add(self.current.rule)

    def put_away(self) -> None:
        if novelty := self.current:
            self.explained.add(novelty.rule)
            del self._waiting[novelty]
