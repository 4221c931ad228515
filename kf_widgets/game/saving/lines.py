"""Several lines of play as JSON data. Each is a saved game, but what they share is written, and played again, once.

`steps` lists every start and decision, each with the number of the step before it. A line names its last `step`.
"""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Game
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.writing import Json, write_position
from kf_widgets.game.saving.record import MOST_DECISIONS, Replayed, read_game, write_game, write_step
from kf_widgets.game.timeline import Seating

MOST_STEPS = 100_000


class LinesWriter:
    """It remembers what it wrote last time, so that one more decision costs little."""

    def __init__(self) -> None:
        self._steps: dict[Moment, Json] = {}
        self._positions: dict[Moment, Json] = {}

    def write(self, ends: Sequence[Moment], seating: Seating) -> Json:
        moments = dict.fromkeys(moment for end in ends for moment in end.lineage())
        self._steps = {moment: self._steps.get(moment) or write_step(moment) for moment in moments}
        self._positions = {end: self._positions.get(end) or write_position(end) for end in ends}
        numbers: dict[Moment | None, int] = {moment: number for number, moment in enumerate(moments)}
        game = write_game(Game.at(ends[0], seating), history=False)
        return {
            "game": {name: value for name, value in game.items() if name != "position"},
            "steps": [[numbers.get(moment.parent), step] for moment, step in self._steps.items()],
            "lines": [{"step": numbers[end], "position": self._positions[end]} for end in ends],
        }


def read_lines(record: Field) -> list[Game]:
    """A game at the end of each line. They share their moments. Losses are told as `read_game` tells them."""
    steps = record["steps"].items(MOST_STEPS)
    replayed: Replayed = {}
    games = []
    record["game"].only(("format", "version", "seating"))
    for line in record["lines"].items(MOST_STEPS):
        start, *decisions = _leading_to(line["step"], steps)
        history = {"start": start, "decisions": decisions} if len(decisions) <= MOST_DECISIONS else {}
        whole = {**record["game"].value, "position": line["position"].value, **history}
        games.append(read_game(Field(whole, record.where), hold=True, replayed=replayed))
    return games


def _leading_to(last: Field, steps: Sequence[Field]) -> list[object]:
    found: list[object] = []
    following, number = len(steps), last
    while number.given or not found:
        following = number.number(None, most=following - 1)
        pair = steps[following].items(2)
        if len(pair) < 2:
            steps[following].fail("not_a_list")
        number = pair[0]
        found.append(pair[1].value)
    return found[::-1]
