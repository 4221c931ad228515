"""Playing an exercise or a puzzle."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from kf_widgets.engine.history import Moment
from kf_widgets.guide import Page, Paragraph, button
from kf_widgets.lessons.causes import wording
from kf_widgets.lessons.causes.explaining import Diagnosis, explain
from kf_widgets.lessons.causes.lines import Lines
from kf_widgets.lessons.grading import Grade, Grader
from kf_widgets.lessons.kinds import Exercise
from kf_widgets.lessons.sessions.base import Session
from kf_widgets.scripts.story import Story
from kf_widgets.text.language import say


class Doing(Session):
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.grader = Grader(exercise)
        super().__init__(exercise, self.grader.start)
        self.verdict: Grade = "open"
        self.mistake: str | None = None
        self.diagnosis: Diagnosis | None = None
        self._hints_shown = 0
        self._shown = False

    def after_move(self) -> None:
        moment = self.game.moment
        if self.game.can_redo:
            # An undo must not leave the learner in the middle of the opponent's reply.
            while moment.state.active == 1 and self.exercise.reply and moment.parent:
                moment = moment.parent
        else:
            moment = self.grader.replied(moment)
        if moment is not self.game.moment:
            self._steer(moment)
        if self.verdict == "solved" and not self.game.can_redo:
            return  # the learner is playing on
        self.verdict = self.grader.verdict(moment)
        self.mistake = self.grader.mistake_made(moment) if self.verdict == "failed" else None
        self.diagnosis = explain(self._lines, moment) if self.verdict == "failed" else None
        self.finished |= self.verdict == "solved"
        self.missed |= self.verdict == "failed"

    def refused(self, reason: str, rule: str) -> None:
        if self.verdict == "open" and (mistake := self.grader.mistake_refused(self.game.moment, reason)):
            self.mistake, self.missed = mistake, True
            self.on_change()

    def _page(self) -> Page:
        exercise, rule = self.exercise, self.main_rule
        if self.verdict == "solved":
            praise = Paragraph(exercise.words("success") or say("lesson.solved"), "success", rule)
            buttons = [button("watch"), button("again")]
            return Page([praise], buttons, locked=self.game.active_player == 1, ending="won")
        if self.verdict == "failed":
            return self._failure()
        hints = exercise.all_hints()
        paragraphs = [Paragraph(exercise.words("task"), "task")]
        if self.mistake:
            refusal = self.grader.mistakes[self.mistake].refusal
            paragraphs.append(Paragraph(exercise.feedback(self.mistake), "mistake", refusal.rule if refusal else rule))
        elif self._hints_shown:
            paragraphs.append(Paragraph(hints[self._hints_shown - 1], "hint"))
        buttons = [button("hint")] if self._hints_shown < len(hints) else [button("show")]
        if self.game.moment is not self.start:
            buttons.append(button("restart"))
        untouched = self.game.moment is self.start
        return Page(paragraphs, buttons, locked=False, spotlight=exercise.spotlight if untouched else ())

    @cached_property
    def _lines(self) -> Lines:
        return Lines(self.grader)

    def _failure(self) -> Page:
        found = self.diagnosis
        if self.mistake:
            told = [Paragraph(self.exercise.feedback(self.mistake), "mistake", self.main_rule)]
            told += [Paragraph(wording.blame(found))] if found and not found.is_latest else []
        else:
            told = wording.paragraphs(found) if found else [Paragraph(say("lesson.out_of_reach"), "mistake")]
        can_mend = found is not None and found.way_back is not self.start
        ways_back = [button("take_back", primary=True), button("retry")] if can_mend else [button("retry", True)]
        return Page(told, [*ways_back, button("watch"), button("show")], failed=True)

    def on_take_back(self) -> None:
        assert self.diagnosis
        self._go_back(self.diagnosis.way_back)

    def _go_back(self, moment: Moment) -> None:
        self.verdict, self.mistake, self.diagnosis = "open", None, None
        self._steer(moment)

    def on_hint(self) -> None:
        self._hints_shown += 1
        self.mistake = None

    def on_retry(self) -> None:
        self._go_back(self.start)

    on_again = on_restart = on_retry

    def on_watch(self) -> None:
        self._watch(self.grader.story(self.game.moment))

    def on_show(self) -> None:
        self.on_retry()
        self.missed = self._shown = True
        self._watch(self.grader.play(self.exercise.solution), by_move=True, way_out="your_go")

    def _stories_to_study(self, known: bool) -> Sequence[Story]:
        """The learner's own moves, and the solution only once it gives nothing away."""
        tried = self.grader.story(self.game.moment)
        if not (known or self.finished or self._shown):
            return [tried]
        solution = self.grader.play(self.exercise.solution)
        return [tried, solution] if tried.moments and tried.beats != solution.beats else [solution]

    def _text_form(self) -> Sequence[str]:
        return self._opening_and_digest(self.grader.play(self.exercise.solution))
