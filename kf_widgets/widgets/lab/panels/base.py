"""What the lab asks of each panel, and the parts that all of them use."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Protocol

from kf_widgets.cards import sets
from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.game.positions.card_entries import NUMBERED_KEYWORDS
from kf_widgets.text.catalogue import FALLBACK, section
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name
from kf_widgets.text.seats import numbered_names
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.cards.card_parts import rule_parts
from kf_widgets.widgets.lab.bench import Bench

LABELS = "lab.labels."

Message = dict[str, Any]


class LabPanel:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench

    def describe(self) -> Parts:
        """Its parts as things stand. Most panels have none while another tab is open."""
        raise NotImplementedError

    def spotlight(self) -> list[int]:
        """The handles of the cards that it points at."""
        return []

    def receive(self, message: Message) -> bool:
        """Act on a click, or give False if it is not this panel's."""
        raise NotImplementedError

    def tab_shown(self) -> None:
        """A tab has been opened, perhaps the same one again."""

    def game_moved(self) -> None:
        """The game is at another moment."""


class Line(Protocol):
    @property
    def text(self) -> str: ...
    @property
    def rule(self) -> str: ...


def word_parts(numbered: bool) -> Parts:
    words = {key.removeprefix(LABELS): say(key) for key in section("lab", FALLBACK) if key.startswith(LABELS)}
    words |= {name: say(f"words.{name}") for name in ("aember", "keys", "chains", "made_up")}
    seats = numbered_names() if numbered else (say("words.you"), say("words.opponent"))
    words |= {"you": seats[0], "opponent": seats[1]}
    keywords = [
        {"id": name, "name": say(f"words.keyword.{name}", n="").strip(), "numbered": name in NUMBERED_KEYWORDS}
        for name in KEYWORDS
    ]
    houses = [{"id": house, "name": house_name(house)} for house in sets.houses()]
    first_houses = len({house for code in sets.FIRST_SETS for house in sets.ALL_SETS[code].houses})
    lists = {"houses": houses, "first_houses": first_houses, "keywords": keywords}
    return {"lab/words": words, "lab/lists": lists}


def told(name: str, lines: Iterable[Line], **more: object) -> Parts:
    """A part made of sentences, each with its rule."""
    entries = [{"text": line.text, "rule": line.rule} for line in lines]
    return {name: {"lines": entries, **more}} | rule_parts(entry["rule"] for entry in entries)
