"""What all sessions share: their buttons, stepping through a story, and the text form."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.game.game import Game
from kf_widgets.guide import Page, Paragraph, button, telling
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.scripts.moves import AnyMove
from kf_widgets.scripts.story import Story, game_at, name_of, play_out
from kf_widgets.text.language import say


def _same_move(one: object, other: object) -> bool:
    """Two copies of a card are as good as each other."""
    if isinstance(one, Move) and isinstance(other, Move):
        return (one.kind, one.house, name_of(one.card)) == (other.kind, other.house, name_of(other.card))
    return one == other


def lesson_text(lesson: Lesson, details: Sequence[str]) -> str:
    """The lesson as it begins, whatever has been done in it since. A notebook's stored output is checked on it."""
    return "\n".join(part for part in (lesson.words("title"), lesson.words("task").replace("**", ""), *details) if part)


def opening_and_digest(lesson: Lesson, start: Moment, solution: Story) -> list[str]:
    return [repr(game_at(start, lesson.reveal)), say("lesson.digest", digest=solution.digest())]


class Session:
    """A button with the id "hint" calls `on_hint`. `finished` and `missed` are what progress is kept from."""

    def __init__(self, lesson: Lesson, start: Moment) -> None:
        self.lesson = lesson
        self.start = start
        self.game: Game = game_at(start, lesson.reveal)
        self.finished = False
        self.missed = False
        # A question is finished by any answer, but only a right one is shown as a success.
        self.ended_wrong = False
        self.on_change: Callable[[], None] = lambda: None
        self._watched: Story | None = None
        # How many of its frames show at each stop, and the stop that we are at.
        self._stops: list[int] = []
        self._stop = 0
        self._way_out = "stop"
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
            self.game.move_to(moment)
        finally:
            self._steering = False

    def _is_the_step(self, start: Moment, step: AnyMove, exactly: bool) -> bool:
        """Has the learner made this move from `start`, or begun to? `exactly` asks for the same results too."""
        wanted, made = play_out(start, [step]).now, self.game.moment
        if not _same_move(made.action, wanted.action):
            return False
        return not exactly or bool(made.question) or Story(start, made).beats == Story(start, wanted).beats

    @property
    def main_rule(self) -> str | None:
        return self.lesson.rules[0] if self.lesson.rules else None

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

    def _watch(self, story: Story, by_move: bool = False, way_out: str = "stop") -> None:
        """Step through a story, an event or a whole move at a time. `way_out` labels the button that leaves it."""
        self._way_out = way_out
        ends = {len(Story(story.start, moment).events) for moment in story.moves()} - {0}
        self._stops = sorted(ends) if by_move else list(range(1, len(story.events) + 1))
        self._watched, self._stop = (story if story.events else None), 0

    def _watching(self, story: Story) -> Page:
        frames = story.frames(self.lesson.reveal)[: self._stops[self._stop]]
        news = [frame.line for frame in frames[[0, *self._stops][self._stop] :]]
        first, *more = telling(news, self.lesson.rules)
        paragraphs = [Paragraph(first.text, "task", first.rule), *(Paragraph(x.text, "note", x.rule) for x in more)]
        last = self._stop == len(self._stops) - 1
        if last and story.refusal:
            paragraphs.append(Paragraph(str(story.refusal), "mistake", story.refusal.rule))
        stop = button(self._way_out, last)._replace(id="stop")
        buttons = [button("back", disabled=not self._stop), button("forward", not last, last), stop]
        progress = say("lesson.progress", n=self._stop + 1, total=len(self._stops))
        return Page(paragraphs, buttons, progress=progress, frames=frames)

    def on_back(self) -> None:
        self._stop -= 1

    def on_forward(self) -> None:
        self._stop += 1

    def on_stop(self) -> None:
        self._watched = None

    def stories(self, known: bool = False) -> Sequence[Story]:
        """The lines of play to take to the lab, the one in view first. `known`: it was finished on another day."""
        return [self._watched] if self._watched else self._stories_to_study(known)

    def _stories_to_study(self, known: bool) -> Sequence[Story]:
        raise NotImplementedError

    def text_form(self) -> str:
        return lesson_text(self.lesson, self._text_form())

    def _text_form(self) -> Sequence[str]:
        raise NotImplementedError

    def _opening_and_digest(self, solution: Story) -> list[str]:
        return opening_and_digest(self.lesson, self.start, solution)
