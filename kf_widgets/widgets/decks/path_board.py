"""`PathBoard`: the lessons that a deck needs, one after another on one board."""

from __future__ import annotations

from kf_widgets.decks.deck import Deck
from kf_widgets.decks.shelf import shelf
from kf_widgets.guide import Page
from kf_widgets.lessons.course import EXERCISES
from kf_widgets.lessons.deck_primer import lesson_path
from kf_widgets.lessons.progress import progress
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.course.lesson_board import LessonBoard, leading_on
from kf_widgets.widgets.deck_picker.deck_parts import deck_key, kept_deck

# A button called "onward" is the page's to act on, and this one is the board's.
ONWARD = "along_the_path"


class PathBoard(LessonBoard):
    """It passes over the lessons that are done, and after the last one it leaves its sheet."""

    def __init__(self, deck: Deck, lesson_id: str) -> None:
        # Filling a deck in may have taken the lesson off its path.
        self._path = [*dict.fromkeys((*lesson_path(deck), lesson_id))]
        self._key = deck_key(deck) if deck in shelf().decks() else None
        super().__init__(EXERCISES[lesson_id])

    @classmethod
    def named(cls, name: str) -> PathBoard:
        """By the key of one of the user's decks and the id of a lesson on its path."""
        key, _, lesson_id = name.partition("/")
        if not (deck := kept_deck(key)) or lesson_id not in lesson_path(deck):
            raise KeyForgeError(say("decks.path.gone"))
        return cls(deck, lesson_id)

    def describe(self) -> Parts:
        address = {"open": f"path/{self._key}/{self.session.lesson.id}"}
        return super().describe() | ({"address": address} if self._key else {})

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
