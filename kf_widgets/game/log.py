"""The story of a game, a sentence for each event."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Event
from kf_widgets.engine.visibility import as_seen
from kf_widgets.text.language import say
from kf_widgets.text.sentences import event_sentence


class LogLine(NamedTuple):
    """`handles` are the cards involved, the main one first, as far as the reader may know them."""

    text: str
    rule: str
    kind: str
    player: int
    amount: int
    handles: tuple[int, ...]
    turn: int

    def __repr__(self) -> str:
        return f"{self.text} [{self.rule}]"


class Log(tuple[LogLine, ...]):
    def __repr__(self) -> str:
        return "\n".join(map(repr, self)) or say("table.empty_log")

    def _repr_pretty_(self, printer: object, cycle: bool) -> None:
        printer.text(repr(self))  # type: ignore[attr-defined]


def log_line(event: Event, turn: int, viewer: int, reveal: bool, numbered: bool = False) -> LogLine:
    event = as_seen(event, viewer, reveal)
    cards = [*event.cards, *([event.other] if event.other else [])]
    text = event_sentence(event, viewer, numbered)
    return LogLine(text, event.rule, event.kind, event.player, event.amount, tuple(card.handle for card in cards), turn)


def latest_first(latest: Moment) -> Iterator[tuple[Event, int]]:
    """The game's events, each with the turn in which it happened."""
    turn = latest.state.turn
    moment: Moment | None = latest
    while moment:
        for event in reversed(moment.events):
            yield event, turn
            turn = max(1, turn - (event.kind == "turn_began"))
        moment = moment.parent


def read_log(latest: Moment, viewer: int, reveal: bool, last: int | None = None, numbered: bool = False) -> Log:
    """The whole log, or its last lines, which costs no more late in a game than early."""
    lines = [log_line(event, turn, viewer, reveal, numbered) for event, turn in islice(latest_first(latest), last)]
    return Log(reversed(lines))
