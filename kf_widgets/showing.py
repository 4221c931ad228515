"""The one place where games, cards and lessons learn to display themselves, so that none of them imports a widget."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from kf_widgets.game.game import Game
from kf_widgets.game.reference import CardFacts
from kf_widgets.lessons.course import EXERCISES
from kf_widgets.lessons.kinds import Lesson

if TYPE_CHECKING:
    from kf_widgets.widgets.lesson_board import LessonBoard


def exercise(lesson_id: str) -> LessonBoard:
    """One of the course's exercises, ready to display and play. `kf.EXERCISES` lists their ids."""
    from kf_widgets.widgets.lesson_board import LessonBoard

    return LessonBoard(EXERCISES[lesson_id])


def _displayed_by(function: str) -> Any:
    def bundle(self: object, **_: object) -> Any:
        # Imported on first use: a program that only plays games never loads the widgets.
        from kf_widgets.widgets import display

        return getattr(display, function)(self)

    return bundle


def teach_to_display() -> None:
    for kind, function in {Game: "game_bundle", CardFacts: "card_bundle", Lesson: "lesson_bundle"}.items():
        setattr(kind, "_repr_mimebundle_", _displayed_by(function))  # noqa: B010
