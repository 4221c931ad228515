"""The kinds of lesson. Each is data; `sessions/` says how it is played.

A lesson of the course has an `id`, and its words are in the catalogue under `course.<id>`. A teacher's own lesson
has none, and carries its words itself.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from itertools import count, takewhile
from typing import ClassVar, NamedTuple, Self

from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Game
from kf_widgets.lessons import checking
from kf_widgets.lessons.kitchen.drawings import Drawing
from kf_widgets.scripts.moves import AnyMove
from kf_widgets.scripts.statements import Fact, Value
from kf_widgets.scripts.story import Story, play_out, starting_point
from kf_widgets.text.catalogue import lookup
from kf_widgets.text.language import say, settings
from kf_widgets.text.rules import RULES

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
        checking.check_names(cls.__name__, fields(cls), unnamed, given)
        return super().__new__(cls)

    def __post_init__(self) -> None:
        if self.checked and not self.in_catalogue:
            self._check()

    def _check(self) -> None:
        """Raise an error that tells a teacher what is wrong, if anything is."""
        checking.expect_each(str, title=self.title, task=self.task, success=self.success)
        checking.expect_lists(str, rules=self.rules, spotlight=self.spotlight)
        self.rules = [RULES[rule].id for rule in self.rules]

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
    solution: Sequence[AnyMove]
    mistakes: Mapping[str, Sequence[AnyMove]] = field(default_factory=dict)
    hints: Sequence[str] = ()
    reply: Sequence[AnyMove] = ()
    turns: int = 1
    puzzle: bool = False

    def _check(self) -> None:
        super()._check()
        checking.expect_each(Game, start=self.start)
        checking.expect_each(Fact, goal=self.goal)
        checking.expect_each(int, turns=self.turns)
        checking.expect_lists(str, hints=self.hints)
        checking.expect_scripts(solution=self.solution, reply=self.reply)
        checking.check_exercise(self)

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
    script: Sequence[AnyMove]
    asks: Sequence[Ask]
    by_hand: bool = False

    def _check(self) -> None:
        super()._check()
        checking.expect_each(Game, start=self.start)
        checking.expect_scripts(script=self.script)
        checking.expect_lists(Ask, asks=self.asks)
        story = play_out(starting_point(self.start), self.script)
        checking.check_askable("asks", [ask.fact for ask in self.asks], story)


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
    script: Sequence[AnyMove]
    shows: Sequence[Fact]

    def _check(self) -> None:
        super()._check()
        paired = isinstance(self.knobs, Mapping) and checking.is_list([*self.knobs.values()], Knob)
        checking.expect("knobs", self.knobs, paired, "knobs")
        checking.expect("build", self.build, callable(self.build), "build")
        checking.expect_scripts(script=self.script)
        checking.expect_lists(Fact, shows=self.shows)
        checking.check_askable("shows", self.shows, self.story())

    def story(self, /, **turned: int | bool) -> Story:
        """What the script does with the knobs as they start, but for those `turned`."""
        values = {name: knob.value for name, knob in self.knobs.items()} | turned
        return play_out(starting_point(self.build(**values)), self.script)


@dataclass(kw_only=True, eq=False, repr=False)
class Comparison(Lesson):
    """The same `script` side by side, in `build(True)`, with the keyword, and `build(False)`, without."""

    keyword: str
    build: Callable[[bool], Game]
    script: Sequence[AnyMove]
    shows: Sequence[Fact]

    def _check(self) -> None:
        super()._check()
        checking.expect("build", self.build, callable(self.build), "build")
        checking.expect_scripts(script=self.script)
        checking.expect_lists(Fact, shows=self.shows)
        for with_keyword in (True, False):
            checking.check_askable("shows", self.shows, self.story(with_keyword))

    def story(self, with_keyword: bool) -> Story:
        return play_out(starting_point(self.build(with_keyword)), self.script)


class Stage(NamedTuple):
    """A stage of a walkthrough, whose text is under `name`.

    With a `step`, the learner makes that move and picks the cards that it names, or with `any_card` any of the same
    player's. Other answers, such as a flank, are free. Without one, they look and press a button; `at` then shows the
    latest move stopped at its first event of that kind ("drew"), or at the second ("drew 2"). A `drawing` of the real
    things covers the table meanwhile.
    """

    name: str
    step: AnyMove | None = None
    at: str = ""
    rule: str | None = None
    spotlight: Spotlight = ()
    any_card: bool = False
    drawing: Drawing | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Walkthrough(Lesson):
    """Be led through a position stage by stage. `between` is played for the opponent when they are to decide."""

    start: Game
    stages: Sequence[Stage]
    between: Sequence[AnyMove] = ()

    def _check(self) -> None:
        super()._check()
        checking.expect_each(Game, start=self.start)
        checking.expect(
            "stages", self.stages, checking.is_list(self.stages, Stage) and bool(self.stages), "list_of_Stage"
        )
        checking.expect_scripts(between=self.between)
        self.story()

    def opponent_done(self, moment: Moment) -> Moment:
        return play_out(moment, self.between).now if moment.state.active == 1 else moment

    def story(self) -> Story:
        """All of its moves, made as they are written."""
        moves = [stage.step for stage in self.stages if stage.step]
        return play_out(starting_point(self.start), moves, self.opponent_done)
