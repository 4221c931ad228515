"""The chapters of the course, in order. Each is a notebook, and its lessons are the `LESSONS` of a module here."""

from __future__ import annotations

import importlib
from collections.abc import Sequence
from typing import NamedTuple

from kf_widgets.lessons.course.contents import CONTENTS
from kf_widgets.lessons.course.later import MAIN_RULES
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.text.language import say


class Chapter(NamedTuple):
    name: str
    module: str

    @property
    def notebook(self) -> str:
        return f"{self.name}.ipynb"

    @property
    def title(self) -> str:
        return say(f"map.chapters.{self.name}")

    @property
    def lessons(self) -> Sequence[Lesson]:
        """Built on first use. Their ids and titles are known without that."""
        lessons: Sequence[Lesson] = importlib.import_module(f"{__package__}.{self.module}").LESSONS
        return lessons

    @property
    def lesson_ids(self) -> list[str]:
        return list(MAIN_RULES.get(self.name) or CONTENTS[self.name])

    @property
    def lesson_titles(self) -> dict[str, str]:
        return {lesson_id: lesson_title(lesson_id) for lesson_id in self.lesson_ids}


def lesson_title(lesson_id: str) -> str:
    return say(f"course.{lesson_id}.title")


START = Chapter("01-start", "first_turn")
GAME = Chapter("14-first-game", "first_game")
PUZZLES = (Chapter("15-puzzles", "puzzles"), Chapter("16-harder-puzzles", "harder_puzzles"))
FULL_GAME = Chapter("17-full-game", "full_game")
KITCHEN_TABLE = Chapter("18-kitchen-table", "kitchen_table")

PARTS = {
    "turn": (
        START,
        Chapter("02-setup", "setup"),
        Chapter("03-forge-and-house", "forge_and_house"),
        Chapter("04-play-ready-draw", "play_ready_draw"),
    ),
    "cards": (
        Chapter("05-playing-cards", "playing_cards"),
        Chapter("06-using-cards", "using_cards"),
        Chapter("07-fighting", "fighting"),
        Chapter("08-archives-capture-chains", "archives_capture_chains"),
    ),
    "keywords": (
        Chapter("09-abilities", "abilities"),
        Chapter("10-elusive-skirmish-taunt", "elusive_skirmish_taunt"),
        Chapter("11-assault-hazardous-poison", "assault_hazardous_poison"),
        Chapter("12-alpha-omega-deploy", "alpha_omega_deploy"),
    ),
    "table": (
        Chapter("13-beyond-the-sheet", "beyond_the_sheet"),
        GAME,
        *PUZZLES,
        FULL_GAME,
        KITCHEN_TABLE,
    ),
    "strategy": (
        Chapter("19-choosing-a-house", "choosing_a_house"),
        Chapter("20-reap-or-fight", "reap_or_fight"),
        Chapter("21-stopping-a-key", "stopping_a_key"),
        Chapter("22-order-of-plays", "order_of_plays"),
        Chapter("23-a-better-hand", "a_better_hand"),
        Chapter("24-reading-a-deck", "reading_a_deck"),
    ),
}
CHAPTERS = tuple(chapter for chapters in PARTS.values() for chapter in chapters)


class Selection(Chapter):
    """A notebook of lessons from other chapters."""

    @property
    def lessons(self) -> Sequence[Lesson]:
        return [lesson_with(lesson_id) for lesson_id in self.lesson_ids]


BEFORE_THE_GAME = (START, Selection("short-track", module=""))
SHORT_TRACK = (*BEFORE_THE_GAME, GAME, KITCHEN_TABLE)
TRACKS: dict[str, tuple[Chapter, ...]] = {"short": SHORT_TRACK, "whole": CHAPTERS}


class LessonEntry(NamedTuple):
    """What is known of a lesson without building it."""

    id: str
    rule: str
    chapter: Chapter

    @property
    def title(self) -> str:
        return lesson_title(self.id)


# On what is new in the later sets. They are on neither track.
LATER_CHAPTERS = tuple(Chapter(name, f"later.{name.partition('-')[2].replace('-', '_')}") for name in MAIN_RULES)
LATER_LESSONS = {
    lesson_id: LessonEntry(lesson_id, rule, chapter)
    for chapter in LATER_CHAPTERS
    for lesson_id, rule in MAIN_RULES[chapter.name].items()
}
NUMBERED_CHAPTERS = (*CHAPTERS, *LATER_CHAPTERS)
CHAPTER_OF = {lesson_id: chapter for chapter in NUMBERED_CHAPTERS for lesson_id in chapter.lesson_ids}
BEGINNERS_LESSONS = frozenset(CHAPTER_OF.keys() - LATER_LESSONS)


def lesson_with(lesson_id: str) -> Lesson:
    """It builds only that lesson's chapter."""
    return next(lesson for lesson in CHAPTER_OF[lesson_id].lessons if lesson.id == lesson_id)


def chapter_named(name: str) -> Chapter | None:
    return next((each for each in (*SHORT_TRACK, *NUMBERED_CHAPTERS) if each.name == name), None)
