"""`TeachingPlan`: an hour of teaching a friend or a club, on the two sides of one sheet."""

from __future__ import annotations

from itertools import accumulate

from kf_widgets.lessons.course.kitchen_table import MID_GAME
from kf_widgets.lessons.course.outline import CHAPTERS, Chapter
from kf_widgets.lessons.examples import example_of
from kf_widgets.lessons.kitchen.drawings import NUMBERS, Memo
from kf_widgets.lessons.kitchen.plan import BLOCKS, DEMONSTRATIONS, MISTAKES, ONWARD
from kf_widgets.text.catalogue import FALLBACK, section
from kf_widgets.text.language import say, settings
from kf_widgets.text.rules import RULEBOOK, RULES
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.course.notebook_folder import notebook_folder
from kf_widgets.widgets.kitchen.drawing_parts import drawing_parts

LISTS = ("prepare", "leave_out", "club")


def _texts(group: str) -> dict[str, str]:
    prefix = f"plan.{group}."
    keys = (key for key in section("plan", FALLBACK) if key.startswith(prefix))
    return {key.removeprefix(prefix): say(key, **NUMBERS, rulebook=RULEBOOK) for key in keys}


def _blocks() -> list[Parts]:
    ends = accumulate(BLOCKS.values())
    return [
        {"time": f"{end - minutes}–{end}", **_texts(f"blocks.{name}")}
        for (name, minutes), end in zip(BLOCKS.items(), ends, strict=True)
    ]


def _positions() -> list[Parts]:
    return [{part: each.words(part) for part in ("title", "ask", "answer")} for each in DEMONSTRATIONS]


def _link(chapter: Chapter, lesson_id: str = "") -> Parts:
    folder = notebook_folder()
    return {
        "label": say("plan.chapter", n=CHAPTERS.index(chapter) + 1, title=chapter.title),
        "href": folder and f"{folder}/{chapter.notebook}",
        "query": {"lesson": lesson_id} if lesson_id else {},
    }


def _mistake(name: str, rule: str) -> Parts:
    lesson = example_of(rule)
    assert lesson
    chapter = next(each for each in CHAPTERS if lesson in each.lessons)
    return {"lead": say(f"plan.mistakes.{name}"), "text": RULES[rule].text, "link": _link(chapter, lesson.id)}


class TeachingPlan(BaseWidget):
    """It also prints a second sheet, of drawings alone, to put between the players."""

    def __init__(self) -> None:
        super().__init__(_module="plan.js")

    def describe(self) -> Parts:
        return {
            "language": settings.language,
            "words": _texts("words"),
            "blocks": _blocks(),
            "lists": {name: list(_texts(name).values()) for name in LISTS},
            "positions": _positions(),
            "mistakes": [_mistake(name, rule) for name, rule in MISTAKES.items()],
            "onward": [{"lead": say(f"plan.onward.{name}"), "link": _link(each)} for name, each in ONWARD.items()],
            "table": drawing_parts(MID_GAME),
            "memo": drawing_parts(Memo()),
        }

    def __repr__(self) -> str:
        parts = self.describe()
        lines = [parts["words"]["title"], *(f"{each['time']} {each['title']}" for each in parts["blocks"])]
        lines += [f"{each['ask']} {each['answer']}" for each in parts["positions"]]
        lines += [f"{each['lead']} {each['text']} ({each['link']['label']})" for each in parts["mistakes"]]
        return "\n".join(lines).replace("**", "")
