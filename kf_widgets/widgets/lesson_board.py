"""A board with a lesson in its guide."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from kf_widgets.lessons.kinds import Lesson, Spotlight
from kf_widgets.lessons.sessions import begin
from kf_widgets.lessons.story import Story
from kf_widgets.text.errors import UnknownName
from kf_widgets.widgets.board import Attempt, Board
from kf_widgets.widgets.scene import Snapshot


class LessonBoard(Board):
    """Shows what its session says, and passes the learner's clicks on. `game` takes typed moves too."""

    def __init__(self, lesson: Lesson) -> None:
        self.session = session = begin(lesson)
        super().__init__(session.game, viewer=0, reveal=lesson.reveal, **self._from_page())
        session.on_change = self._turn_page
        self.on_guide(self._guide_used)
        self.on_refusal(self._tried)

    @property
    def finished(self) -> bool:
        return self.session.finished

    def _from_page(self) -> dict[str, Any]:
        page = self.session.page()
        guide: dict[str, Any] = {"title": self.session.lesson.words("title"), "progress": page.progress}
        for part in ("paragraphs", "answers", "controls", "buttons"):
            guide[part] = [item._asdict() for item in getattr(page, part)]
        frame = Snapshot(page.frames[-1].table, tuple(each.line for each in page.frames)) if page.frames else None
        return {"guide": guide, "frame": frame, "locked": page.locked, "spotlight": self._pointed_at(page.spotlight)}

    def _pointed_at(self, names: Spotlight) -> list[int | str]:
        """A title becomes the handles of its copies; any other name is a part of the table."""
        now = self.session.game.moment
        targets: list[int | str] = []
        for name in names:
            handles: list[int | str] = [name]
            with suppress(UnknownName):
                handles = [card.handle for card in Story(now, now).copies(name)]
            targets += handles
        return targets

    def _turn_page(self) -> None:
        with self.hold_sync():
            for name, value in self._from_page().items():
                setattr(self, name, value)

    def _guide_used(self, name: str, value: int | bool | None) -> None:
        if value is None:
            self.session.press(name)
        else:
            self.session.adjust(name, value)

    def _tried(self, attempt: Attempt) -> None:
        for reason in attempt.reasons:
            self.session.refused(reason.text, reason.rule)

    def _language_changed(self, change: object) -> None:
        with self.hold_sync():
            self._turn_page()
            super()._language_changed(change)

    def __repr__(self) -> str:
        return self.session.text_form()
