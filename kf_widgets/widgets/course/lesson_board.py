"""A board with a lesson in its guide."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from kf_widgets.decks.deck import Deck
from kf_widgets.guide import Button, Page, Paragraph, button
from kf_widgets.lessons.course import EXERCISES
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.lessons.misses import rules_missed
from kf_widgets.lessons.progress import progress
from kf_widgets.lessons.sessions import begin
from kf_widgets.lessons.sessions.walking import Walking
from kf_widgets.lessons.strategy import Odds
from kf_widgets.scripts.story import Story
from kf_widgets.text.errors import UnknownName
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say
from kf_widgets.text.names import title
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.board.board import Attempt, Board
from kf_widgets.widgets.board.scene import Scene, Snapshot
from kf_widgets.widgets.course.pane_parts import pane_parts
from kf_widgets.widgets.kitchen.drawing_parts import drawing_parts


def _marked(page: Page, mark: str) -> Page:
    return page._replace(progress=" · ".join(filter(None, (mark, page.progress))))


def marked_done(page: Page, done: bool) -> Page:
    return _marked(page, say("lesson.done")) if done else page


def with_news(page: Page, news: str) -> Page:
    """What has gone wrong with the keeping of progress comes last."""
    return page._replace(paragraphs=[*page.paragraphs, Paragraph(news, "hint")]) if news else page


def leading_on(page: Page) -> Page:
    """A last page, or that of a failed try, gets a button to whatever comes next in the notebook."""
    if page.failed and not page.ending:
        return page._replace(buttons=[*page.buttons, button("skip")._replace(id="onward")])
    others = [each._replace(primary=False) for each in page.buttons]
    return page._replace(buttons=[*others, button("onward", primary=True)]) if page.ending else page


def lesson_parts(page: Page, done: bool) -> Parts:
    return {"lesson": {"done": done, "ending": page.ending}} | pane_parts(page.panes)


class LessonBoard(Board):
    """Shows what its session says, and passes the learner's clicks on. `game` takes typed moves too.

    With `leads_on`, its last page has a button that scrolls to whatever comes next in the notebook.
    """

    module = "lesson.js"

    def __init__(self, lesson: Lesson, leads_on: bool = False) -> None:
        self._leads_on = leads_on
        self._begin(lesson)
        super().__init__(self.session.game, viewer=0, **self._from_page())
        self.on_guide(self._guide_used)
        self.on_refusal(self._tried)

    @property
    def finished(self) -> bool:
        """Whether it has been finished on this board. `done` counts earlier days too."""
        return self.session.finished

    @property
    def done(self) -> bool:
        return self._done_before or self.finished

    def show(self, lesson: Lesson) -> None:
        """Put another lesson on this board."""
        with self.hold_sync():
            self.session.on_change = lambda: None
            self._begin(lesson)
            self.game = self.session.game
            self._turn_page()

    def _begin(self, lesson: Lesson) -> None:
        self.session = begin(lesson)
        self.session.on_change = self._session_changed
        self._in_course = lesson.id in EXERCISES and EXERCISES[lesson.id] is lesson
        self._done_before = self._in_course and lesson.id in progress().read().finished
        self._kept = False, False
        self._news = progress().take_news() if self._in_course else ""

    def _session_changed(self) -> None:
        (had_finished, had_missed), session = self._kept, self.session
        self._kept = session.finished, session.missed
        self._keep_progress(session.finished and not had_finished, session.missed and not had_missed)
        self._news = progress().take_news() or self._news
        self._turn_page()

    def _keep_progress(self, just_finished: bool, just_missed: bool) -> None:
        lesson = self.session.lesson
        if self._in_course and just_missed:
            for rule in rules_missed(self.session, progress().read().finished):
                progress().miss(rule, lesson.id)
        if self._in_course and just_finished:
            progress().finish(lesson.id)

    def _page(self) -> Page:
        page = self.session.page()
        return leading_on(page) if self._leads_on else page

    @property
    def _has_a_lesson_in_view(self) -> bool:
        return True

    def _title(self) -> str:
        return self.session.lesson.words("title")

    def _from_page(self) -> dict[str, Any]:
        page = with_news(self._page(), self._news)
        if self._has_a_lesson_in_view:
            page = page._replace(buttons=[*page.buttons, Button("lab", say("lab.open"))])
        done = self.done and self._in_course
        self._own_parts = lesson_parts(page, done)
        if done and self.session.ended_wrong:
            self._own_parts["lesson"]["wrong"] = True
            page = _marked(page, say("lesson.not_quite")) if page.ending else page
        else:
            page = marked_done(page, done)
        guide = page.guide(self._title())
        frame = Snapshot(page.frames[-1].table, tuple(each.line for each in page.frames)) if page.frames else None
        pointed_at, reveal = self._pointed_at(page.spotlight), self.session.lesson.reveal
        return {"guide": guide, "frame": frame, "locked": page.locked, "spotlight": pointed_at, "reveal": reveal}

    def _prompt(self, scene: Scene) -> str:
        if self._own_parts["lesson"]["ending"] == "won" and not self.game.choice and self.game.winner is None:
            return say("lesson.solved" if self.locked else "lesson.play_on")
        return super()._prompt(scene)

    def describe(self) -> Parts:
        stage = self.session.stage if isinstance(self.session, Walking) else None
        drawing = {"drawing": drawing_parts(stage.drawing)} if stage and stage.drawing else {}
        return super().describe() | self._own_parts | drawing

    def _pointed_at(self, names: Sequence[int | str]) -> list[int | str]:
        """A title becomes the handles of its copies; any other name is a part of the table."""
        now = self.session.game.moment
        targets: list[int | str] = []
        on_table = {fold(each) for card in now.state.place for each in (card.id, title(card))}
        for name in names:
            handles: list[int | str] = [name]
            # A part's name is in small letters. Looking it up as a title would read those of every set.
            if not str(name).islower() or fold(str(name)) in on_table:
                with suppress(UnknownName):
                    handles = [card.handle for card in Story(now, now).copies(str(name))]
            targets += handles
        return targets

    def _turn_page(self) -> None:
        with self.hold_sync():
            for name, value in self._from_page().items():
                setattr(self, name, value)

    def _guide_used(self, name: str, value: int | bool | None) -> None:
        self._news = ""
        if name == "lab":
            self._open_in_lab()
        elif name == "deck":
            self._open_deck()
        elif value is None:
            self.session.press(name)
        else:
            self.session.adjust(name, value)

    def _open_in_lab(self) -> None:
        # Imported on first use, so that a lesson shows sooner.
        from kf_widgets.widgets.lab.entrances import lab_of_stories

        self.visit(lab_of_stories(self.session.stories(known=self._done_before)))

    def _open_deck(self) -> None:
        from kf_widgets.widgets.decks.deck_view import DeckView

        if isinstance(lesson := self.session.lesson, Odds) and lesson.deck:
            self.visit(DeckView(Deck(lesson.deck.cards, lesson.words("deck"))))

    def _tried(self, attempt: Attempt) -> None:
        for reason in attempt.reasons:
            self.session.refused(reason.text, reason.rule)

    def _language_changed(self, change: object) -> None:
        with self.hold_sync():
            self._turn_page()
            super()._language_changed(change)

    def __repr__(self) -> str:
        return self.session.text_form()
