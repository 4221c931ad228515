"""The board of a guided game: a match's board that, like a lesson's, says when it is done."""

from __future__ import annotations

from kf_widgets.guide import Page
from kf_widgets.lessons.guided_game import GuidedGame
from kf_widgets.lessons.guided_match import GuidedMatch
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.lessons.kitchen.tour import Tour
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.course.lesson_board import LessonBoard, leading_on, lesson_parts, marked_done
from kf_widgets.widgets.kitchen.tour_board import TourBoard
from kf_widgets.widgets.play.board import MatchBoard


class GuidedGameBoard(MatchBoard):
    module = "guided_game.js"
    match: GuidedMatch

    def __init__(self, match: GuidedMatch, leads_on: bool = False) -> None:
        self._leads_on = leads_on
        super().__init__(match)

    @property
    def finished(self) -> bool:
        """Whether a game has been finished on this board. `done` counts earlier days too."""
        return self.match.finished

    @property
    def done(self) -> bool:
        return self.match.done

    def page(self) -> Page:
        page = leading_on(super().page()) if self._leads_on else super().page()
        self._lesson_parts = lesson_parts(page, self.done)
        return marked_done(page, self.done)

    def describe(self) -> Parts:
        return super().describe() | self._lesson_parts

    def __repr__(self) -> str:
        return self.match.lesson.text_form()


def board_for(lesson: Lesson, leads_on: bool = False) -> LessonBoard | GuidedGameBoard | TourBoard:
    if isinstance(lesson, Tour):
        return TourBoard(lesson, leads_on)
    if isinstance(lesson, GuidedGame):
        return GuidedGameBoard(GuidedMatch(lesson), leads_on)
    return LessonBoard(lesson, leads_on)
