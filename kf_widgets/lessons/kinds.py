"""The kinds of lesson. Each is data; `sessions/` says how it is played.

A lesson of the course has an `id`, and its words are in the catalogue under `course.<id>`. A teacher's own lesson
has none, and carries its words itself.
"""

from __future__ import annotations

import difflib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields
from itertools import count, takewhile
from typing import ClassVar, NamedTuple, Self

from kf_widgets.game.game import Game
from kf_widgets.lessons.facts import Fact, Value
from kf_widgets.lessons.steps import LessonMove
from kf_widgets.text.catalogue import lookup
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say, settings

# A card's title, or a part of the table such as "aember": see `Board.spotlight`.
Spotlight = Sequence[str]


@dataclass(kw_only=True, eq=False, repr=False)
class Lesson:
    id: str = ""
    title: str = ""
    task: str = ""
    success: str = ""
    # The ids of the rules that it teaches, the main one first.
    rules: Sequence[str] = ()
    spotlight: Spotlight = ()
    # Show the opponent's hand and the decks.
    reveal: bool = False

    checked: ClassVar[bool] = True

    def __new__(cls, *unnamed: object, **given: object) -> Self:
        """Python's own complaints about a misspelt or missing field are not for teachers."""
        known = [each.name for each in fields(cls)]
        if unnamed:
            raise KeyForgeError(say("teaching.unnamed", kind=cls.__name__))
        for name in given.keys() - known:
            nearest = ", ".join(difflib.get_close_matches(name, known) or known)
            raise KeyForgeError(say("teaching.unknown_field", kind=cls.__name__, field=name, nearest=nearest))
        for each in fields(cls):
            # With nothing given at all, this is `copy` at work.
            if given and each.name not in given and each.default is MISSING and each.default_factory is MISSING:
                raise KeyForgeError(say("teaching.missing_field", kind=cls.__name__, field=each.name))
        return super().__new__(cls)

    def __post_init__(self) -> None:
        if self.checked and not self.in_catalogue:
            from kf_widgets.lessons.checking import check  # It plays lessons, so it imports this module.

            check(self)

    @property
    def in_catalogue(self) -> bool:
        return bool(self.id) and not self.title and not self.task

    def _repr_mimebundle_(self, **_: object) -> object:
        from kf_widgets.widgets import display

        return display.lesson_bundle(self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id or self.title}>"

    def words(self, name: str, **values: object) -> str:
        """The lesson's text of that name, or "" if it has none."""
        if not self.in_catalogue:
            return {"title": self.title, "task": self.task, "success": self.success}.get(name, "")
        key = f"course.{self.id}.{name}"
        return "" if lookup(key, settings.language) is None else say(key, **values)

    def feedback(self, mistake: str, **values: object) -> str:
        """In a teacher's lesson, a mistake's name is what it is told."""
        return self.words(f"mistakes.{mistake}", **values) if self.in_catalogue else mistake


@dataclass(kw_only=True, eq=False, repr=False)
class Exercise(Lesson):
    """Do it on the board: reach the `goal` within `turns` turns. The opponent's turn, if it comes, is `reply`.

    A `puzzle` doesn't say that a try has gone wrong until nothing is left to do.
    """

    start: Game
    goal: Fact
    solution: Sequence[LessonMove]
    mistakes: Mapping[str, Sequence[LessonMove]] = field(default_factory=dict)
    hints: Sequence[str] = ()
    reply: Sequence[LessonMove] = ()
    turns: int = 1
    puzzle: bool = False

    def all_hints(self) -> Sequence[str]:
        return self.hints or list(takewhile(bool, (self.words(f"hint{n}") for n in count(1))))


class Ask(NamedTuple):
    """One question of a prediction. `mistakes` names the wrong answers that get feedback of their own."""

    fact: Fact
    mistakes: Mapping[str, Value] = {}


@dataclass(kw_only=True, eq=False, repr=False)
class Prediction(Lesson):
    """Say what the `script` will do, then see the engine do it. With `by_hand`, the learner makes its moves."""

    start: Game
    script: Sequence[LessonMove]
    asks: Sequence[Ask]
    by_hand: bool = False


class Knob(NamedTuple):
    """A control: a switch if `value` is True or False, and otherwise a number from `least` to `most`."""

    value: int | bool
    least: int = 0
    most: int = 12


@dataclass(kw_only=True, eq=False, repr=False)
class Exploration(Lesson):
    """Turn the `knobs`, from whose values `build` makes the position, and see what the `script` does to `shows`."""

    knobs: Mapping[str, Knob]
    build: Callable[..., Game]
    script: Sequence[LessonMove]
    shows: Sequence[Fact]


@dataclass(kw_only=True, eq=False, repr=False)
class Comparison(Lesson):
    """The same `script` side by side, in `build(True)`, with the keyword, and `build(False)`, without."""

    keyword: str
    build: Callable[[bool], Game]
    script: Sequence[LessonMove]
    shows: Sequence[Fact]


class Stage(NamedTuple):
    """A stage of a walkthrough, whose text is under `name`.

    With a `step`, the learner makes that move, with any answers. Otherwise they look and press a button; `at` then
    shows the latest move stopped at its first event of that kind ("drew"), or at the second ("drew 2").
    """

    name: str
    step: LessonMove | None = None
    at: str = ""
    rule: str | None = None
    spotlight: Spotlight = ()


@dataclass(kw_only=True, eq=False, repr=False)
class Walkthrough(Lesson):
    """Be led through a position stage by stage. `between` is played for the opponent when they are to decide."""

    start: Game
    stages: Sequence[Stage]
    between: Sequence[LessonMove] = ()
