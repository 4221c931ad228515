"""A mined puzzle as an exercise, whose words are derived from its themes and its solution."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import ALL_SETS
from kf_widgets.lessons.kinds import Exercise
from kf_widgets.puzzles.goals import PuzzleKind
from kf_widgets.puzzles.record import PuzzleRecord
from kf_widgets.puzzles.stored_moves import scripted
from kf_widgets.puzzles.tables import card_ids, set_out
from kf_widgets.puzzles.themes import THEMES
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, listed, quoted, separated, title

# The difficulty at which each level ends.
LEVELS = {"easy": 900, "medium": 1200}


def level_of(difficulty: int) -> str:
    return next((level for level, end in LEVELS.items() if difficulty < end), "hard")


@dataclass(kw_only=True, eq=False, repr=False)
class Puzzle(Exercise):
    record: PuzzleRecord

    @classmethod
    def of(cls, puzzle_id: str, record: PuzzleRecord) -> Self:
        return cls(
            id=puzzle_id,
            record=record,
            puzzle=True,
            start=set_out(record.challenge.table),
            goal=record.challenge.goal(),
            solution=[*map(scripted, record.solution)],
            rules=[*dict.fromkeys(rule for theme, rule in THEMES.items() if theme in record.themes)],
        )

    @property
    def kind(self) -> PuzzleKind:
        return self.record.challenge.kind

    @property
    def themes(self) -> tuple[str, ...]:
        return tuple(self.record.themes)

    @property
    def difficulty(self) -> int:
        """On the scale of a player's rating."""
        return self.record.difficulty

    @property
    def level(self) -> str:
        return level_of(self.difficulty)

    @property
    def sets(self) -> tuple[str, ...]:
        """The codes of the sets that first printed its cards."""
        cards = set(card_ids(self.record.challenge.table))
        return tuple(code for code, each in ALL_SETS.items() if not cards.isdisjoint(each.facts))

    def words(self, name: str, **values: object) -> str:
        threat = self.record.challenge.threat
        match name:
            case "title":
                return say(f"puzzles.kinds.{self.kind}.name")
            case "task":
                return say(f"puzzles.kinds.{self.kind}.task", card=title(LIBRARY[threat]) if threat else "")
            case "success":
                return self._the_point()
        return ""

    def _the_point(self) -> str:
        theme, cards = self.record.point
        named = dict(zip(("card", "other"), (title(LIBRARY[card]) for card in cards), strict=False))
        names = separated(say(f"puzzles.themes.{each}.name") for each in self.themes)
        point = say(f"puzzles.themes.{theme}.point", house=house_name(self.record.house), **named)
        return f"{point} {say('puzzles.themes_are', themes=names)}"

    def all_hints(self) -> Sequence[str]:
        """The idea, the house if it is still to be chosen, the cards, and the first move."""
        theme, cards = self.record.point
        hints = [say(f"puzzles.themes.{theme}.hint")]
        moves = [*map(scripted, self.record.solution)]
        if moves[0].method == "choose_house":
            hints.append(say("puzzles.hints.house", house=house_name(self.record.house)))
            moves.pop(0)
        # In the order of their titles, since the order in which they act may be the answer.
        titles = sorted(quoted(title(LIBRARY[card])) for card in cards or self.record.actors)
        return [
            *hints,
            say("puzzles.hints.cards", cards=listed(titles)),
            say("puzzles.hints.move", move=moves[0].words()),
        ]
