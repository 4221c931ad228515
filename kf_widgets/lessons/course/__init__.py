"""The course's lessons, a module for each notebook. Each module lists its own in `LESSONS`."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Mapping
from functools import cache

from kf_widgets.lessons.course.outline import CHAPTERS, LATER_CHAPTERS, LATER_LESSONS
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.text.errors import UnknownName
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, shortened


@cache
def beginners_lessons() -> Mapping[str, Lesson]:
    """By id: all but those on the later sets."""
    return {lesson.id: lesson for chapter in CHAPTERS for lesson in chapter.lessons}


class _Exercises(Mapping[str, Lesson]):
    """Read on first use, since most programs never ask. A chapter on the later sets waits until it is asked for."""

    def __getitem__(self, lesson_id: str) -> Lesson:
        if lesson_id not in self:
            nearest = difflib.get_close_matches(shortened(lesson_id), self, cutoff=0)
            raise UnknownName(say("lesson.unknown", name=shortened(lesson_id), nearest=listed(nearest, "or")))
        if entry := LATER_LESSONS.get(lesson_id):
            return next(lesson for lesson in entry.chapter.lessons if lesson.id == lesson_id)
        return beginners_lessons()[lesson_id]

    def __contains__(self, lesson_id: object) -> bool:
        return isinstance(lesson_id, str) and (lesson_id in LATER_LESSONS or lesson_id in beginners_lessons())

    def __iter__(self) -> Iterator[str]:
        return iter((*beginners_lessons(), *LATER_LESSONS))

    def __len__(self) -> int:
        return len(beginners_lessons()) + len(LATER_LESSONS)

    def __repr__(self) -> str:
        titles = (chapter.lesson_titles for chapter in (*CHAPTERS, *LATER_CHAPTERS))
        return "\n".join(f"{lesson_id}: {title}" for each in titles for lesson_id, title in each.items())


EXERCISES: Mapping[str, Lesson] = _Exercises()
