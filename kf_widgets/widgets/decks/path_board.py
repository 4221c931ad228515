"""`PathBoard`: the lessons that a deck needs, one after another on one board."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.guide import Page
from kf_widgets.lessons.course import EXERCISES
from kf_widgets.lessons.progress import progress
from kf_widgets.text.language import say
from kf_widgets.widgets.course.lesson_board import LessonBoard, leading_on

# A button called "onward" is the page's to act on, and this one is the board's.
ONWARD = "along_the_path"


class PathBoard(LessonBoard):
    """It passes over the lessons that are done, and after the last one it leaves its sheet."""

    def __init__(self, path: Sequence[str], lesson_id: str) -> None:
        self._path = path
        super().__init__(EXERCISES[lesson_id])

    @property
    def _number(self) -> int:
        return self._path.index(self.session.lesson.id) + 1

    def _page(self) -> Page:
        page = leading_on(self.session.page())
        buttons = [each._replace(id=ONWARD) if each.id == "onward" else each for each in page.buttons]
        place = say("decks.path.place", number=self._number, total=len(self._path))
        return page._replace(buttons=buttons, progress=" · ".join(filter(None, (place, page.progress))))

    def _guide_used(self, name: str, value: int | bool | None) -> None:
        if name != ONWARD:
            return super()._guide_used(name, value)
        finished = progress().read().finished
        if ahead := [each for each in self._path[self._number :] if each not in finished]:
            return self.show(EXERCISES[ahead[0]])
        return self.leave_sheet()
