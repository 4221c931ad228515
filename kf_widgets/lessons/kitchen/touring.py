"""One learner's way through a tour."""

from __future__ import annotations

from kf_widgets.guide import Page, Paragraph, button
from kf_widgets.lessons.kitchen.drawings import NUMBERS, Drawing, Piles
from kf_widgets.lessons.kitchen.tour import Errand, Tour
from kf_widgets.text.language import say


class Touring:
    """Looking around is no mistake: any part can be selected at any time, and is explained."""

    def __init__(self, tour: Tour) -> None:
        self.lesson = tour
        self.finished = False
        self._begin()

    def _begin(self) -> None:
        self._done = 0
        # The latest selection, with the errand during which it was made.
        self._picked: tuple[Errand, str] | None = None
        self._just_found = False

    @property
    def _lingers(self) -> bool:
        """A drawing stays while its answer is read, if the next one is of something else."""
        drawing_at = self.lesson.drawing_at
        return self._just_found and not drawing_at(self._done).continues(drawing_at(self._done - 1))

    @property
    def errand(self) -> Errand | None:
        """What is asked now."""
        return None if self._lingers or self._done == len(self.lesson.errands) else self.lesson.errands[self._done]

    @property
    def drawing(self) -> Drawing:
        return self.lesson.drawing_at(self._done - self._lingers)

    @property
    def selected(self) -> str | None:
        return self._picked[1] if self._picked else None

    def select(self, part: str) -> None:
        if part not in self.drawing.parts:
            return
        errand = self.errand
        self._picked = (errand or self.lesson.errands[self._done - 1], part)
        if errand:
            self._just_found = part == errand.answer
            self._done += self._just_found
            self.finished |= self._done == len(self.lesson.errands)

    def press(self, name: str) -> None:
        """A button that is not on the page, as after a double click, does nothing."""
        if name not in [each.id for each in self.page().buttons]:
            return
        if name == "again":
            self._begin()
        else:
            self._picked, self._just_found = None, False

    def page(self) -> Page:
        total, paragraphs = len(self.lesson.errands), self._reply()
        if self._done == total:
            closing = Paragraph(self.lesson.words("success", **NUMBERS), "note")
            return Page([*paragraphs, closing], [button("again")], ending="won")
        progress = say("lesson.progress", n=self._done + 1 - self._lingers, total=total)
        if not self.errand:
            return Page(paragraphs, [button("next", primary=True)], progress=progress)
        task = Paragraph(self.lesson.asking(self.errand), "task")
        # In the order in which they came.
        return Page([*paragraphs, task] if self._just_found else [task, *paragraphs], progress=progress)

    def _reply(self) -> list[Paragraph]:
        if not self._picked:
            invites = not self._done and not isinstance(self.drawing, Piles)
            return [Paragraph(say("kitchen.look_around"))] if invites else []
        errand, part = self._picked
        if part == errand.answer:
            return [errand.reply(part)._replace(tone="success")]
        return [(errand.miss(part) if errand is self.errand else errand.reply(part))._replace(tone="hint")]
