"""The course's lessons, a module for each notebook. Each module lists its own in `LESSONS`."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Mapping

from kf_widgets.lessons.course.outline import CHAPTER_OF, lesson_title, lesson_with
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.text.errors import UnknownName
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, shortened


class _Exercises(Mapping[str, Lesson]):
    """A chapter's lessons are built when one of them is first asked for."""

    def __getitem__(self, lesson_id: str) -> Lesson:
        if lesson_id not in self:
            nearest = difflib.get_close_matches(shortened(lesson_id), self, cutoff=0)
            raise UnknownName(say("lesson.unknown", name=shortened(lesson_id), nearest=listed(nearest, "or")))
        return lesson_with(lesson_id)

    def __contains__(self, lesson_id: object) -> bool:
        return isinstance(lesson_id, str) and lesson_id in CHAPTER_OF

    def __iter__(self) -> Iterator[str]:
        return iter(CHAPTER_OF)

    def __len__(self) -> int:
        return len(CHAPTER_OF)

    def __repr__(self) -> str:
        return "\n".join(f"{lesson_id}: {lesson_title(lesson_id)}" for lesson_id in self)


EXERCISES: Mapping[str, Lesson] = _Exercises()
