"""A deck as a file states it. Every format makes one, and `finishing.py` makes a `Deck` of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from kf_widgets.decks.origin import REPRINTS, Origin
from kf_widgets.decks.sets import reprint_set_called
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
    series: str = ""
    """The letter before its number, such as an anomaly's "A". Such a number means one card in every set."""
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
    """The token creature, the prophecies and the Archon power, by their titles."""
    pairs_prophecies: bool = False
    """The format says which two prophecies are the sides of one card, and lists them together."""
    origin: Origin = field(default_factory=Origin)
    """What the file itself says of that, such as that the deck is an alliance."""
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

    @property
    def mixed(self) -> str:
        """As in `Origin`."""
        return self.origin.mixed or (REPRINTS if reprint_set_called(self.set) else "")

    @property
    def is_typed(self) -> bool:
        """Only a typed list's entries have lines. A site's file has no slips of the finger."""
        return not self.entries or self.entries[0].line is not None


def at_line(line: int | None, problem: str) -> str:
    return say("decks.at_line", line=line, problem=problem) if line else problem
