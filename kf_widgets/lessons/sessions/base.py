"""What all sessions share: the page that they show, stepping through a story, and the text form."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Frame, Game
from kf_widgets.lessons.kinds import Lesson, Spotlight
from kf_widgets.lessons.steps import Step, game_at, play_out
from kf_widgets.lessons.story import Story
from kf_widgets.text.language import say


class Paragraph(NamedTuple):
    text: str
    tone: Literal["note", "task", "success", "mistake", "hint"] = "note"
    rule: str | None = None


class Button(NamedTuple):
    id: str
    label: str
    primary: bool = False
    disabled: bool = False
    state: Literal["chosen", "right", "wrong"] | None = None


class Control(NamedTuple):
    id: str
    label: str
    value: int | bool
    min: int
    max: int


class Page(NamedTuple):
    """What to show beside the table. `frames`, if any, are the story so far, and the last stands in for the game."""

    paragraphs: Sequence[Paragraph]
    buttons: Sequence[Button] = ()
    answers: Sequence[Button] = ()
    controls: Sequence[Control] = ()
    progress: str = ""
    locked: bool = True
    frames: Sequence[Frame] = ()
    spotlight: Spotlight = ()


def button(name: str, primary: bool = False, disabled: bool = False) -> Button:
    return Button(name, say(f"lesson.button.{name}"), primary, disabled)


class Session:
    """A button with the id "hint" calls `on_hint`. `finished` and `missed` are what progress is kept from."""

    def __init__(self, lesson: Lesson, start: Moment) -> None:
        self.lesson = lesson
        self.start = start
        self.game: Game = game_at(start, lesson.reveal)
        self.finished = False
        self.missed = False
        self.on_change: Callable[[], None] = lambda: None
        self._watched: Story | None = None
        self._frame = 0
        self._steering = False
        self.game.observe(self._moved, "moment")

    def _moved(self, _change: object) -> None:
        if not self._steering:
            self._watched = None
            self.after_move()
        self.on_change()

    def after_move(self) -> None:
        """The learner has changed the game."""

    def refused(self, reason: str, rule: str) -> None:
        """The learner has tried something that the rules forbid."""

    def _steer(self, moment: Moment) -> None:
        """Take the game somewhere on the lesson's own account."""
        self._steering = True
        try:
            self.game._go(moment)
        finally:
            self._steering = False

    def _is_the_step(self, start: Moment, step: Step, exactly: bool) -> bool:
        """Has the learner made this move from `start`, or begun to? `exactly` asks for the same results too."""
        wanted, made = play_out(start, [step]).moment, self.game.moment
        if made.action != wanted.action:
            return False
        return not exactly or bool(made.question) or Story(start, made).beats == Story(start, wanted).beats

    def press(self, name: str) -> None:
        """Press a button of the page. One that is not on it, as after a double click, does nothing."""
        page = self.page()
        if any(each.id == name and not each.disabled for each in (*page.buttons, *page.answers)):
            action, _, argument = name.partition(":")
            getattr(self, f"on_{action}")(*([argument] if argument else []))
            self.on_change()

    def adjust(self, name: str, value: int | bool) -> None:
        """Set a control of the page."""

    def page(self) -> Page:
        return self._watching(self._watched) if self._watched else self._page()

    def _page(self) -> Page:
        raise NotImplementedError

    def _watch(self, story: Story) -> None:
        self._watched, self._frame = (story if story.events else None), 0

    def _watching(self, story: Story) -> Page:
        frames = story.frames(self.lesson.reveal)
        line, last = frames[self._frame].line, self._frame == len(frames) - 1
        paragraphs = [Paragraph(line.text, "task", line.rule)]
        if last and story.refusal:
            paragraphs.append(Paragraph(str(story.refusal), "mistake", story.refusal.rule))
        buttons = [button("back", disabled=not self._frame), button("forward", not last, last), button("stop", last)]
        progress = say("lesson.progress", n=self._frame + 1, total=len(frames))
        return Page(paragraphs, buttons, progress=progress, frames=frames[: self._frame + 1])

    def on_back(self) -> None:
        self._frame -= 1

    def on_forward(self) -> None:
        self._frame += 1

    def on_stop(self) -> None:
        self._watched = None

    def text_form(self) -> str:
        """The lesson as it begins, whatever has been done in it since. A notebook's stored output is checked on it."""
        parts = (self.lesson.words("title"), self.lesson.words("task").replace("**", ""), *self._text_form())
        return "\n".join(part for part in parts if part)

    def _text_form(self) -> Sequence[str]:
        raise NotImplementedError

    def _opening_and_digest(self, solution: Story) -> list[str]:
        return [repr(game_at(self.start, self.lesson.reveal)), say("lesson.digest", digest=solution.digest())]
