"""`TourBoard`: a drawing with a tour in its guide."""

from __future__ import annotations

from typing import Any

from kf_widgets.guide import Page, completed
from kf_widgets.lessons.kitchen.tour import Tour
from kf_widgets.lessons.kitchen.touring import Touring
from kf_widgets.lessons.progress import progress
from kf_widgets.text.language import settings
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.cards.card_parts import labels, rule_parts
from kf_widgets.widgets.course.lesson_board import leading_on, marked_done, with_news
from kf_widgets.widgets.kitchen.drawing_parts import drawing_parts


class TourBoard(BaseWidget):
    """With `leads_on`, its last page has a button that leads to whatever comes next in the notebook."""

    def __init__(self, tour: Tour, leads_on: bool = False) -> None:
        self.session = Touring(tour)
        self._leads_on = leads_on
        self._done_before = tour.id in progress().read().finished
        self._news = progress().take_news()
        super().__init__(_module="tour.js")

    @property
    def finished(self) -> bool:
        """Whether it has been finished on this board. `done` counts earlier days too."""
        return self.session.finished

    @property
    def done(self) -> bool:
        return self._done_before or self.finished

    def _page(self) -> Page:
        page = with_news(marked_done(self.session.page(), self.done), self._news)
        return leading_on(page) if self._leads_on else page

    def describe(self) -> Parts:
        page, session = self._page(), self.session
        return {
            "language": settings.language,
            "words": labels(),
            "guide": completed(page.guide(session.lesson.words("title"))),
            "lesson": {"done": self.done, "ending": page.ending},
            "drawing": drawing_parts(session.drawing),
            "selected": session.selected,
        } | rule_parts(each.rule for each in page.paragraphs)

    def _receive(self, message: dict[str, Any]) -> None:
        had_finished, self._news = self.finished, ""
        match message:
            case {"do": "select", "part": str(part)}:
                self.session.select(part)
            case {"do": "press", "id": str(name)}:
                self.session.press(name)
        if self.finished and not had_finished:
            progress().finish(self.session.lesson.id)
            self._news = progress().take_news()

    def __repr__(self) -> str:
        return self.session.lesson.text_form()
