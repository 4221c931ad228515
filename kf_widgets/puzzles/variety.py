"""Keeping a collection from repeating itself."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import filterfalse
from typing import NamedTuple

from kf_widgets.puzzles.card_words import can_forge
from kf_widgets.puzzles.record import PuzzleRecord
from kf_widgets.puzzles.tables import card_ids
from kf_widgets.puzzles.themes import TRICKS

# Two tables are much the same if they have more than this share of the smaller one's cards in common.
MOST_IN_COMMON = 0.5


class Quota(NamedTuple):
    """Something may turn up `free` times, and then in this `share` of the puzzles."""

    free: int
    share: float

    def is_used_up(self, uses: int, puzzles: int) -> bool:
        return uses >= self.free + self.share * puzzles


# Among the puzzles of one kind, and for a card among those of all kinds too.
CARD, TRICK, HOUSE, CARD_OVERALL = Quota(4, 0.05), Quota(8, 0.65), Quota(8, 0.24), Quota(6, 0.02)


def are_alike(one: PuzzleRecord, other: PuzzleRecord) -> bool:
    """The same cards do the work, or the same trick on each other, or the tables are much the same."""
    if one.actors == other.actors or (one.point == other.point and len(one.point[1]) > 1):
        return True
    cards, other_cards = (set(card_ids(each.challenge.table)) for each in (one, other))
    return len(cards & other_cards) > MOST_IN_COMMON * min(len(cards), len(other_cards))


class Variety:
    def __init__(self, known: Iterable[PuzzleRecord], from_any_deck: bool) -> None:
        """Quotas make sense only `from_any_deck`: one deck has few cards and houses to share out."""
        self._from_any_deck = from_any_deck
        self._records: list[PuzzleRecord] = []
        self._uses, self._sizes = Counter[Feature](), Counter[str | None]()
        for record in known:
            self.add(record)

    def has_room_for(self, record: PuzzleRecord) -> bool:
        used_up = (each.quota.is_used_up(self._uses[each], self._sizes[each.kind]) for each in _features(record))
        return not (self._from_any_deck and any(used_up)) and not any(are_alike(record, x) for x in self._records)

    def add(self, record: PuzzleRecord) -> None:
        self._records.append(record)
        # Finding the features imports the sets of the record's cards.
        self._uses.update(_features(record) if self._from_any_deck else ())
        self._sizes.update((record.challenge.kind, None))


class Feature(NamedTuple):
    """A card, a trick or a house in the puzzles of a kind, or of all kinds for None."""

    kind: str | None
    name: str
    quota: Quota


def _features(record: PuzzleRecord) -> Iterator[Feature]:
    kind, (trick, _) = record.challenge.kind, record.point
    yield Feature(kind, trick, TRICK if trick in TRICKS else HOUSE)
    # So few cards forge a key that every win needs one of them, and their houses.
    for card in filterfalse(can_forge, record.actors):
        yield Feature(kind, card, CARD)
        yield Feature(None, card, CARD_OVERALL)
    if kind != "win":
        yield Feature(kind, record.house, HOUSE)
