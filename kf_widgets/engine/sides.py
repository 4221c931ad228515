"""One player's numbers and piles."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal

from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.memory import Pile

# "playing" holds an action while it resolves; "upgrades" and "under" belong to another card.
Zone = Literal[
    "hand", "deck", "discard", "archives", "purged", "battleline", "artifacts", "playing", "prophecies",
    "archon_power", "upgrades", "under",
]  # fmt: skip

PILES: tuple[Zone, ...] = ("hand", "deck", "discard", "archives", "purged", "battleline", "artifacts")
SIDE_ZONES: tuple[Zone, ...] = (*PILES, "playing", "prophecies", "archon_power")
HIDDEN_ZONES: frozenset[Zone] = frozenset(("hand", "deck", "archives", "under"))
# Where a card of each type stands while it is in play.
ROW_OF_TYPE: dict[str, Zone] = {"creature": "battleline", "artifact": "artifacts", "upgrade": "upgrades"}


@dataclass(slots=True)
class Side:
    """The deck and the discard pile list the top card first. Cards move only through the methods of `State`."""

    houses: tuple[str, ...]
    aember: int = 0
    keys: int = 0
    chains: int = 0
    token: Printed | None = None  # the creature that this player's token creatures are
    hand: Pile = ()
    deck: Pile = ()
    discard: Pile = ()
    archives: Pile = ()
    purged: Pile = ()
    battleline: Pile = ()
    artifacts: Pile = ()
    playing: Pile = ()
    prophecies: Pile = ()  # the two sides of one card, then of the other
    archon_power: Pile = ()  # one card at most, whose abilities are at work all game
    key_colors: tuple[str, ...] = ()  # read them through key_colors.py

    def copy(self) -> Side:
        # Past the constructor, which takes half as long again.
        twin = object.__new__(Side)
        twin.houses, twin.token, twin.archon_power = self.houses, self.token, self.archon_power
        twin.aember, twin.chains, twin.prophecies = self.aember, self.chains, self.prophecies
        twin.keys, twin.key_colors = self.keys, self.key_colors
        twin.hand, twin.deck, twin.discard = self.hand, self.deck, self.discard
        twin.archives, twin.purged = self.archives, self.purged
        twin.battleline, twin.artifacts, twin.playing = self.battleline, self.artifacts, self.playing
        return twin

    def pile(self, zone: Zone) -> Pile:
        cards: Pile = getattr(self, zone)
        return cards

    def both_sides_of(self, prophecy: Card) -> Pile:
        first = self.prophecies.index(prophecy) // 2 * 2
        return self.prophecies[first : first + 2]

    def fingerprint(self) -> Hashable:
        return _in_order(self), tuple(map(frozenset, _in_any_order(self)))


_UNORDERED = ("hand", "discard", "archives", "purged", "artifacts")
_in_any_order = attrgetter(*_UNORDERED)
_in_order = attrgetter(*(field.name for field in fields(Side) if field.name not in _UNORDERED))
