"""Playing an exercise or a puzzle."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.records import Move
from kf_widgets.game.log import LogLine
from kf_widgets.guide import Page, Paragraph, button, telling
from kf_widgets.lessons.grading import Grade, Grader
from kf_widgets.lessons.kinds import Exercise
from kf_widgets.lessons.sessions.base import Session
from kf_widgets.scripts.story import Story
from kf_widgets.text.language import say

LINES_TOLD = 2


class Doing(Session):
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.grader = Grader(exercise)
        super().__init__(exercise, self.grader.start)
        self.verdict: Grade = "open"
        self.mistake: str | None = None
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
        self.finished |= self.verdict == "solved"
        self.missed |= self.verdict == "failed"

    def refused(self, reason: str, rule: str) -> None:
        if self.verdict == "open" and (mistake := self.grader.mistake_refused(reason)):
            self.mistake, self.missed = mistake, True
            self.on_change()

    def _page(self) -> Page:
        exercise, rule = self.exercise, self.main_rule
        if self.verdict == "solved":
            praise = Paragraph(exercise.words("success") or say("lesson.solved"), "success", rule)
            buttons = [button("watch"), button("again")]
            return Page([praise], buttons, locked=self.game.active_player == 1, ending="won")
        if self.verdict == "failed":
            return Page(self._what_went_wrong(), [button("retry", primary=True), button("watch"), button("show")])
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

    def _what_went_wrong(self) -> Sequence[Paragraph]:
        if self.mistake:
            return [Paragraph(self.exercise.feedback(self.mistake), "mistake", self.main_rule)]
        state = self.game.moment.state
        reason = "out_of_time" if self.grader.out_of_time(self.game.moment) else "out_of_reach"
        verdict = say("lesson.game_over" if state.winner is not None else f"lesson.{reason}")
        return [Paragraph(verdict, "mistake"), *(Paragraph(x.text, "note", x.rule) for x in self._what_happened())]

    def _what_happened(self) -> list[LogLine]:
        """The learner's last move. If that only ended the turn, then the last in which the lesson's rules acted."""
        exercise = self.exercise
        ends = self.grader.story(self.game.moment).moves()
        moves = [Story(start, end) for start, end in zip([self.start, *ends], ends, strict=False) if end.story]
        own = [move for move in moves if move.start.state.active == 0] or moves
        if own[-1].now.action == Move("end"):
            own = [move for move in moves if move.rules() & set(exercise.rules)] or own[:-1] or own
        return telling(own[-1].lines(exercise.reveal), exercise.rules, LINES_TOLD)

    def on_hint(self) -> None:
        self._hints_shown += 1
        self.mistake = None

    def on_retry(self) -> None:
        self.verdict, self.mistake = "open", None
        self._steer(self.start)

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
