"""The course's lessons, a module for each notebook. Each module lists its own in `LESSONS`."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Mapping
from functools import cache

from kf_widgets.lessons.course.outline import CHAPTERS
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.text.errors import UnknownName
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, shortened


@cache
def _by_id() -> dict[str, Lesson]:
    return {lesson.id: lesson for chapter in CHAPTERS for lesson in chapter.lessons}


class _Exercises(Mapping[str, Lesson]):
    """Read on first use, since most programs never ask."""

    def __getitem__(self, lesson_id: str) -> Lesson:
        if lesson_id not in self:
            nearest = difflib.get_close_matches(shortened(lesson_id), self, cutoff=0)
            raise UnknownName(say("lesson.unknown", name=shortened(lesson_id), nearest=listed(nearest, "or")))
        return _by_id()[lesson_id]

    def __contains__(self, lesson_id: object) -> bool:
        return isinstance(lesson_id, str) and lesson_id in _by_id()

    def __iter__(self) -> Iterator[str]:
        return iter(_by_id())

    def __len__(self) -> int:
        return len(_by_id())

    def __repr__(self) -> str:
        return "\n".join(f"{lesson.id}: {lesson.words('title')}" for lesson in self.values())


EXERCISES: Mapping[str, Lesson] = _Exercises()
