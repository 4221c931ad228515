"""The review: one board, on which the questions of a round follow each other."""

from __future__ import annotations

from random import Random

from kf_widgets.guide import Button, Page, Paragraph
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.lessons.progress import progress
from kf_widgets.lessons.review import ReviewQuestion, next_round, outlook
from kf_widgets.lessons.taught import can_ask, known_after
from kf_widgets.text.language import say
from kf_widgets.text.names import separated
from kf_widgets.text.rules import RULES
from kf_widgets.widgets.course.lesson_board import LessonBoard

RULES_NAMED = 6


class ReviewBoard(LessonBoard):
    def __init__(self, seed: int | None = None) -> None:
        self._chance = Random(seed)
        self._deal()
        super().__init__(self.question.lesson)

    def _deal(self) -> None:
        self.questions = next_round(progress().read(), self._chance)
        self._number = self._right = 0
        self._over = False

    @property
    def question(self) -> ReviewQuestion:
        return self.questions[self._number]

    def _begin(self, lesson: Lesson) -> None:
        super()._begin(lesson)
        self._in_course = self._done_before = self._graded = False
        self._news = self._news or progress().take_news()

    def _keep_progress(self, just_finished: bool, just_missed: bool) -> None:
        """Only the first try counts."""
        rule, _, owed = self.question
        if self._graded or not (just_finished or just_missed):
            return
        self._graded = True
        if just_missed:
            progress().miss(rule, progress().read().to_review.get(rule, ""))
        else:
            self._right += 1
            if owed:
                progress().recall(rule)

    @property
    def _has_a_lesson_in_view(self) -> bool:
        """Before the answer, the lab would give it away."""
        return self._graded and not self._over

    def _title(self) -> str:
        """The rule's name could give the answer away."""
        return RULES[self.question.rule].title if self._has_a_lesson_in_view else say("review.title")

    def _page(self) -> Page:
        if self._over:
            return self._summary()
        page = self.session.page()
        kind = "owed" if self.question.owed else "practice"
        count = say(f"review.count.{kind}", n=self._number + 1, total=len(self.questions))
        if page.ending:
            label = say("review.next" if self.questions[self._number + 1 :] else "review.finish")
            kept = [each._replace(primary=False) for each in page.buttons if each.id != "again"]
            onward = Button("next_question", label, primary=True)
            page = page._replace(paragraphs=[page.paragraphs[0], *self._explanation()], buttons=[*kept, onward])
        elif not self._number and not self.question.owed and not self._graded:
            page = page._replace(paragraphs=[Paragraph(self._why_practice, "hint"), *page.paragraphs])
        return page._replace(progress=count)

    def _explanation(self) -> list[Paragraph]:
        rule, quiz, _ = self.question
        return [Paragraph(" ".join(each.text for each in quiz.reasons())), Paragraph(RULES[rule].text, "hint", rule)]

    @property
    def _why_practice(self) -> str:
        record = progress().read()
        learned = can_ask(self.question.rule, known_after(record.finished))
        practice = say("review.practice" if learned else "review.practice_ahead")
        return f"{outlook(record).summary()} {practice}"

    def _summary(self) -> Page:
        score = say("review.score", n=self._right, total=len(self.questions))
        ahead = outlook(progress().read())
        due = [RULES[rule].title for rule in ahead.due]
        more = f" (+{len(due) - RULES_NAMED})" if due[RULES_NAMED:] else ""
        now = say("review.left", rules=separated(due[:RULES_NAMED]) + more) if due else say("review.outlook.none_due")
        paragraphs = [Paragraph(score, "success" if self._right else "note"), Paragraph(now)]
        paragraphs += [Paragraph(ahead.next_time())] if ahead.coming else []
        again = Button("next_round", say("review.again" if due else "review.practise"), primary=bool(due))
        return Page(paragraphs, [again], ending="seen" if due else "won")

    def _guide_used(self, name: str, value: int | bool | None) -> None:
        if name == "next_round":
            self._deal()
        elif name == "next_question" and self.questions[self._number + 1 :]:
            self._number += 1
        elif name == "next_question":
            self._over = True
            return self._turn_page()
        else:
            return super()._guide_used(name, value)
        self.show(self.question.lesson)

    def __repr__(self) -> str:
        return say("review.text_form")
