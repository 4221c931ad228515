"""Being led through a walkthrough."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Frame
from kf_widgets.guide import Button, Page, Paragraph, button
from kf_widgets.lessons.kinds import Stage, Walkthrough
from kf_widgets.lessons.sessions.base import Session
from kf_widgets.lessons.sessions.straying import Stray
from kf_widgets.scripts.story import Story, name_of, play_out, starting_point
from kf_widgets.text.language import say


def _picks(moment: Moment, any_card: bool) -> Counter[tuple[str, int]]:
    """The cards that were picked in the latest move, and whose they are. Two copies are as good as each other."""
    cards = (answer for _, answer in moment.given_answers() if isinstance(answer, Card))
    return Counter(("" if any_card else name_of(card), card.owner) for card in cards)


class Walking(Session):
    def __init__(self, walkthrough: Walkthrough) -> None:
        self.walkthrough = walkthrough
        super().__init__(walkthrough, starting_point(walkthrough.start))
        # The moment at which each stage so far began.
        self._starts = [self.start]
        self._stray: Stray | None = None

    @property
    def stage(self) -> Stage | None:
        number = len(self._starts) - 1
        return self.walkthrough.stages[number] if number < len(self.walkthrough.stages) else None

    def _page(self) -> Page:
        lesson, stage = self.lesson, self.stage
        if stage is None:
            praise = Paragraph(lesson.words("success") or say("lesson.solved"), "success")
            return Page([praise], [button("again")], ending="won")
        paragraphs = [Paragraph(lesson.words(stage.name) or stage.name, "task", stage.rule)]
        if self._stray:
            paragraphs.append(self._stray.paragraph())
        buttons = [button("previous")] if len(self._starts) > 1 else []
        label = lesson.words(f"{stage.name}_button") or say("lesson.button.next")
        buttons.append(button("do_it") if stage.step else Button("next", label, primary=True))
        return Page(
            paragraphs,
            buttons,
            progress=say("lesson.progress", n=len(self._starts), total=len(self.walkthrough.stages)),
            locked=stage.step is None,
            frames=self._frames_up_to(stage.at) if stage.at else (),
            spotlight=() if self.game.moment is not self._starts[-1] else stage.spotlight,
        )

    def _frames_up_to(self, at: str) -> Sequence[Frame]:
        kind, _, which = at.partition(" ")
        frames = self.game.frames()
        ends = [number for number, frame in enumerate(frames, 1) if frame.line.kind == kind]
        return frames[: ends[int(which or 1) - 1]] if len(ends) >= int(which or 1) else ()

    def _advance(self, moment: Moment) -> None:
        self._steer(moment)
        self._starts.append(moment)
        self._stray = None
        self.finished |= self.stage is None

    def _follows(self, stage: Stage, start: Moment) -> bool:
        if stage.step is None or not self._is_the_step(start, stage.step, exactly=False):
            return False
        wanted, made = play_out(start, [stage.step]).now, self.game.moment
        return bool(made.question) or _picks(wanted, stage.any_card) <= _picks(made, stage.any_card)

    def after_move(self) -> None:
        stage, start = self.stage, self._starts[-1]
        if self.game.moment is start:
            return
        on_track = stage and not self.game.can_redo and self._follows(stage, start)
        if not on_track:
            asked = stage.step if stage and not self.game.can_redo else None
            self._stray = Stray(self.game.moment, asked) if asked else None
            self._steer(start)
        elif not self.game.choice or self.game.choice.player == 1:
            self._advance(self.walkthrough.opponent_done(self.game.moment))

    def on_next(self) -> None:
        self._advance(self._starts[-1])

    def on_do_it(self) -> None:
        assert self.stage
        assert self.stage.step
        self._advance(self.walkthrough.opponent_done(play_out(self._starts[-1], [self.stage.step]).now))

    def on_previous(self) -> None:
        self._starts.pop()
        self._stray = None
        self._steer(self._starts[-1])

    def on_again(self) -> None:
        self._starts = [self.start]
        self._steer(self.start)

    def _stories_to_study(self, known: bool) -> Sequence[Story]:
        return [self.walkthrough.story()]

    def _text_form(self) -> Sequence[str]:
        return self._opening_and_digest(self.walkthrough.story())
