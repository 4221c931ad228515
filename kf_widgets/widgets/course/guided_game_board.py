"""The board of a guided game: a lesson's board on which the opponent moves by itself, and whose game is kept."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from kf_widgets.lessons.guided_game import GuidedGame
from kf_widgets.lessons.kept_game import kept_game_path
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.lessons.sessions.playing import Playing
from kf_widgets.widgets.board.paced_board import PacedBoard
from kf_widgets.widgets.course.lesson_board import LessonBoard


class GuidedGameBoard(PacedBoard, LessonBoard):
    module = "guided_game.js"
    session: Playing

    def __init__(self, lesson: GuidedGame) -> None:
        super().__init__(lesson)
        self.on_tick(lambda: self.session.press("step"))

    def _begin(self, lesson: Lesson) -> None:
        super()._begin(lesson)
        # The board is not built yet, so it must not hear of the kept game being put on the table.
        tell, self.session.on_change = self.session.on_change, lambda: None
        self.session.keep_in(kept_game_path())
        self.session.on_change = tell

    def _from_page(self) -> dict[str, Any]:
        return super()._from_page() | {"delay": self.session.delay}

    def _pointed_at(self, names: Sequence[int | str]) -> list[int | str]:
        return [int(handle) for handle in names]


def board_for(lesson: Lesson, leads_on: bool = False) -> LessonBoard:
    return GuidedGameBoard(lesson) if isinstance(lesson, GuidedGame) else LessonBoard(lesson, leads_on)
