"""How far a stored game has gone, told without playing it again: for comparing games from two devices."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress

from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.reading import gathering_losses
from kf_widgets.game.saving.lines import MOST_STEPS
from kf_widgets.game.saving.record import MOST_DECISIONS, VERSION, read_game
from kf_widgets.storage.formats import FromNewerVersion
from kf_widgets.text.errors import HouseRuleNeeded, KeyForgeError, UnknownName

# A mark for each step, which stands for all that led to it. A game has gone further if its trail holds the other's.
Trail = frozenset[bytes]


def _mark(before: bytes, step: object) -> bytes:
    return hashlib.sha256(before + json.dumps(step, sort_keys=True).encode()).digest()


def trail_of_game(record: Field, setting: object) -> Trail:
    """Games with different `setting`s share no step."""
    marks = [_mark(b"", [setting, record["start"].value or record.value])]
    for decision in record["decisions"].items(MOST_DECISIONS):
        marks.append(_mark(marks[-1], decision.value))
    return frozenset(marks)


def trail_of_lines(record: Field) -> Trail:
    marks: list[bytes] = []
    for step in record["steps"].items(MOST_STEPS):
        if len(pair := step.items(2)) < 2:
            step.fail("not_a_list")
        before = marks[pair[0].number(None, most=len(marks) - 1)] if pair[0].given else b""
        marks.append(_mark(before, pair[1].value))
    if not marks:
        record["steps"].fail("not_a_list")
    return frozenset(marks)


def check_position(record: Field) -> None:
    """Refuses a game that could open nowhere. One with cards that are unknown here may open elsewhere, or later."""
    if not isinstance(record.value, dict):
        record.fail("not_a_mapping")
    if record["format"].given and record["version"].number() > VERSION:
        raise FromNewerVersion
    without_history = {name: value for name, value in record.value.items() if name not in ("start", "decisions")}
    with suppress(HouseRuleNeeded, UnknownName), gathering_losses():
        read_game(Field(without_history, record.where), hold=True)


def check_lines(record: Field) -> None:
    """As `check_position`, for the end of each line."""
    steps = record["steps"].items(MOST_STEPS)
    record["game"].only(("format", "version", "seating"))
    for line in record["lines"].items(MOST_STEPS):
        line["step"].number(None, most=len(steps) - 1)
        check_position(Field({**record["game"].value, "position": line["position"].value}, line.where))


def replays(read: Callable[[], object]) -> bool:
    """Whether the reading of a game loses nothing. House-rule cards that aren't declared here leave no way to tell."""
    try:
        with gathering_losses() as losses:
            read()
    except KeyForgeError as error:
        return isinstance(error, HouseRuleNeeded)
    return not losses
