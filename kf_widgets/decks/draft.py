"""A deck as a file states it. Every format makes one, and `finishing.py` makes a `Deck` of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from kf_widgets.text.language import say

LONGEST_DECK_NAME = 200


class Entry(NamedTuple):
    """Copies of one card, named by `title` or else by `number` and `set`."""

    title: str = ""
    house: str = ""
    copies: int = 1
    line: int | None = None
    number: int | None = None
    set: str = ""
    icons: tuple[str, ...] | None = ()
    """Its enhancements. None: it has some, but the file doesn't say which."""
    ending: str = ""
    """What its id has after its title's: it is an evil twin, or a top half."""


@dataclass
class Draft:
    name: str = ""
    set: str = ""
    houses: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    outside: list[Entry] = field(default_factory=list)
    """The token creature, the prophecies and the Archon power."""
    pairs_prophecies: bool = False
    """The format says which two prophecies are the sides of one card, and lists them together."""
    is_alliance: bool = False
    has_every_icon: bool = False
    """The format can state icons and does, so any that seem to be missing are not."""
    line: int | None = None
    in_house_order: bool = False
    """The format lists the cards house by house, though it doesn't say where one ends."""
    fault: str = ""
    """Why the format's reader could not make out the cards."""
    doubt: str = ""
    """What to add if the number of cards is wrong."""
    notes: list[str] = field(default_factory=list)
    """What the user should know although the deck loads."""


def at_line(line: int | None, problem: str) -> str:
    return say("decks.at_line", line=line, problem=problem) if line else problem
