"""Keeping a collection from repeating itself."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from kf_widgets.puzzles.card_words import can_forge
from kf_widgets.puzzles.record import PuzzleRecord
from kf_widgets.puzzles.tables import card_ids
from kf_widgets.puzzles.themes import TRICKS

# Two tables are much the same if they have more than this share of the smaller one's cards in common.
MOST_IN_COMMON = 0.5
# Among the puzzles of one kind, each of these may turn up this many times, and then in this share of them.
QUOTAS = {"card": (3, 0.04), "trick": (8, 0.6), "house": (8, 0.22)}


def are_alike(one: PuzzleRecord, other: PuzzleRecord) -> bool:
    """The same cards do the work, or the same trick on each other, or the tables are much the same."""
    if one.actors == other.actors or (one.point == other.point and len(one.point[1]) > 1):
        return True
    cards, other_cards = (set(card_ids(each.challenge.table)) for each in (one, other))
    return len(cards & other_cards) > MOST_IN_COMMON * min(len(cards), len(other_cards))


class Variety:
    def __init__(self, known: Iterable[PuzzleRecord], from_any_deck: bool) -> None:
        """Quotas make sense only `from_any_deck`: one deck has few cards and houses to share out."""
        self._records = list(known)
        self._from_any_deck = from_any_deck
        self._counts = Counter(feature for record in self._records for feature, _ in _features(record))

    def has_room_for(self, record: PuzzleRecord) -> bool:
        so_far = sum(each.challenge.kind == record.challenge.kind for each in self._records)
        over_quota = (self._counts[feature] >= free + share * so_far for feature, (free, share) in _features(record))
        return not (self._from_any_deck and any(over_quota)) and not any(are_alike(record, x) for x in self._records)

    def add(self, record: PuzzleRecord) -> None:
        self._records.append(record)
        self._counts.update(feature for feature, _ in _features(record))


def _features(record: PuzzleRecord) -> Iterator[tuple[Hashable, tuple[int, float]]]:
    kind, actors, (trick, _) = record.challenge.kind, record.actors, record.point
    yield (kind, trick), QUOTAS["trick" if trick in TRICKS else "house"]
    # So few cards forge a key that every win needs one of them, and their houses.
    for card in actors:
        if not can_forge(card):
            yield (kind, card), QUOTAS["card"]
    if kind != "win":
        yield (kind, record.house), QUOTAS["house"]
