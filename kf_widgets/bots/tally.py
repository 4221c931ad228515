"""Counting what each deck does in simulated games, and finding where one stands out from its opponents."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from kf_widgets.engine.records import Event

COUNTED_EVENTS = frozenset(
    ("gained", "bonus", "stole", "captured", "intercepted", "destroyed", "forged", "chose_house")
)
MEASURES = ("made", "stolen", "captured", "removed", "first_key")
FEWEST_GAMES = 12
# A difference must be this many standard errors. It is more than the usual two, as several are looked at, and often.
BEYOND_NOISE = 3


class GameTally:
    """One game's counts, by measure and by house, for the deck and then for its opponent."""

    def __init__(self) -> None:
        self.sides = Counter[str](), Counter[str]()

    def add(self, events: Iterable[Event], seat_of_the_deck: int) -> None:
        for event in events:
            own, other = self.sides[::-1] if event.player != seat_of_the_deck else self.sides
            match event.kind:
                case "gained" | "bonus":
                    own["made"] += event.amount
                case "stole":
                    own["stolen"] += event.amount
                # These are told of the player who suffers them.
                case "captured" | "intercepted" if event.rule != "capture.own-side":
                    other["captured"] += event.amount
                case "destroyed" if event.card and event.card.type == "creature":
                    other["removed"] += 1
                case "forged" if not other["first_key"]:
                    own["first_key"] = 1
                case "chose_house":
                    own[event.detail] += 1
                    own["houses_chosen"] += 1


class TallyGap(NamedTuple):
    """The deck's and its opponents' counts in all the games together."""

    measure: str
    own: int
    other: int


def _is_beyond_noise(gaps: Sequence[int]) -> bool:
    return len(gaps) >= FEWEST_GAMES and abs(fmean(gaps)) > BEYOND_NOISE * stdev(gaps) / sqrt(len(gaps))


def _total(tallies: Sequence[GameTally], side: int, name: str) -> int:
    return sum(each.sides[side][name] for each in tallies)


def differences(tallies: Sequence[GameTally]) -> list[TallyGap]:
    """Those that chance would hardly give, the deck's strengths first. Each game is compared with itself."""
    found = [
        TallyGap(name, _total(tallies, 0, name), _total(tallies, 1, name))
        for name in MEASURES
        if _is_beyond_noise([each.sides[0][name] - each.sides[1][name] for each in tallies])
    ]
    return sorted(found, key=lambda each: each.own < each.other)


def main_house(tallies: Sequence[GameTally], houses: Sequence[str]) -> tuple[str, float] | None:
    """The house that is chosen more often than either other, beyond noise, and its share of the choices."""
    best, *others = sorted(houses, key=lambda house: -_total(tallies, 0, house))
    if all(_is_beyond_noise([each.sides[0][best] - each.sides[0][other] for each in tallies]) for other in others):
        return best, _total(tallies, 0, best) / _total(tallies, 0, "houses_chosen")
    return None
