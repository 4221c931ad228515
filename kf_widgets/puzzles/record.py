"""A puzzle as it is stored, and the file that holds many, one to a line."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

from kf_widgets.cards.sets import ALL_SETS
from kf_widgets.puzzles.goals import KINDS, Challenge
from kf_widgets.puzzles.stored_moves import BARE_METHODS, StoredMove, are_moves
from kf_widgets.puzzles.tables import card_ids
from kf_widgets.puzzles.themes import CARDS_NAMED, THEMES, Themes
from kf_widgets.storage.formats import Fields, Format, compact

HARDEST = 3000


class PuzzleRecord(NamedTuple):
    challenge: Challenge
    solution: Sequence[StoredMove]
    themes: Themes
    difficulty: int
    later_set: str = ""
    """The code of the set of the solver's deck, unless that is one of the first two."""

    @property
    def id(self) -> str:
        """It depends only on what is asked, so a puzzle keeps it wherever and whenever it is mined."""
        asked = json.dumps([self.challenge.table["players"], self.challenge.threat], sort_keys=True)
        return f"{self.challenge.kind}-{hashlib.sha256(asked.encode()).hexdigest()[:6]}"

    @property
    def point(self) -> tuple[str, Sequence[str]]:
        """Its most surprising theme, and the cards that it is about."""
        return next((theme, self.themes[theme]) for theme in THEMES if theme in self.themes)

    @property
    def actors(self) -> frozenset[str]:
        """The ids of the cards that the solution plays or uses."""
        return frozenset(str(move[1]) for move in self.solution if move[0] not in ("choose_house", *BARE_METHODS))

    @property
    def house(self) -> str:
        """That of the solution."""
        return str(self.challenge.table.get("house") or self.solution[0][1])


Records = Mapping[str, PuzzleRecord]


def merged_puzzles(ours: Records, theirs: Records) -> Records:
    """A puzzle whose id another has here gets a number after it."""
    merged, known = dict(ours), {record.id for record in ours.values()}
    for puzzle_id, record in theirs.items():
        if record.id not in known:
            names = chain([puzzle_id], (f"{puzzle_id}-{number}" for number in count(2)))
            merged[next(name for name in names if name not in merged)] = record
    return merged


def _read_one(fields: Fields) -> PuzzleRecord:
    challenge = Challenge(fields["kind"], fields["position"], fields.get("threat", ""))
    record = PuzzleRecord(challenge, fields["solution"], fields["themes"], fields["difficulty"], fields.get("set", ""))
    if not is_sound(record):
        raise ValueError(fields["id"])
    return record


def is_sound(record: PuzzleRecord) -> bool:
    challenge = record.challenge
    cards = set(card_ids(challenge.table))
    yours, theirs = (each["houses"] for each in challenge.table["players"])
    return bool(
        challenge.kind in KINDS
        and (challenge.threat in cards) == (challenge.kind == "clear")
        and type(record.difficulty) is int
        and 0 <= record.difficulty <= HARDEST
        and record.later_set in ("", *ALL_SETS)
        and record.solution
        and are_moves(record.solution)
        and all(theme in THEMES and cards.issuperset(about) for theme, about in record.themes.items())
        and all(isinstance(house, str) for house in yours + theirs)
        and record.house in yours
        and CARDS_NAMED.keys() & record.themes
        and len(record.point[1]) == CARDS_NAMED[record.point[0]]
    )


def _write_one(puzzle_id: str, record: PuzzleRecord) -> Fields:
    kind, table, threat = record.challenge
    asked = {"id": puzzle_id, "kind": kind, **({"threat": threat} if threat else {})}
    return asked | {
        **({"set": record.later_set} if record.later_set else {}),
        "difficulty": record.difficulty,
        "themes": record.themes,
        "solution": record.solution,
        "position": table,
    }


def _read(fields: Fields) -> Records:
    return {str(each["id"]): _read_one(each) for each in fields["puzzles"]}


def _write(records: Records) -> Fields:
    return {"puzzles": [_write_one(*each) for each in records.items()]}


def _one_to_a_line(fields: Fields) -> str:
    lines = ",\n".join(map(compact, fields["puzzles"]))
    return f'{{"version":{fields["version"]},"puzzles":[\n{lines}\n]}}'


FORMAT = Format(version=1, most_bytes=10_000_000, read=_read, write=_write, words="puzzles.file", layout=_one_to_a_line)
