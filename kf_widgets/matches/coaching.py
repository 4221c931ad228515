"""The coach of a match: hints, nudges and new words. All that it says rests on what the player can see."""

from __future__ import annotations

from collections.abc import Iterable

from kf_widgets.bots import BeginnerBot, Decision, SearcherBot, advice
from kf_widgets.bots.analysis import could_stop_key
from kf_widgets.engine.history import Moment
from kf_widgets.guide import Button, Page, Paragraph, button
from kf_widgets.lessons.coach import Adviser, Novelties, Objection
from kf_widgets.lessons.examples import example_of
from kf_widgets.lessons.sessions import guiding
from kf_widgets.text.language import say


class Coach:
    def __init__(self, seed: int, explained: Iterable[str]) -> None:
        self.novelties = Novelties(explained)
        # The beginner is quick enough to ask at every end of a turn; the searcher thinks only when a hint is wanted.
        self._watcher = Adviser(BeginnerBot(seed), minds_keys=True)
        self._hinter = Adviser(SearcherBot(seed))
        self.hint: Decision | None = None
        self._objection: Objection | None = None
        self._stoppable: bool | None = None

    def follow(self, moment: Moment) -> None:
        self.hint = self._objection = self._stoppable = None
        self.novelties.notice(moment)

    def objects_to(self, moment: Moment) -> bool:
        """Should the move that led here be taken back? If so, the next page says why."""
        self._objection = self._watcher.objection(moment)
        if self._objection and moment.parent:
            self.hint = self._watcher.suggested(moment.parent) if self._objection == "unused" else None
        return self._objection is not None

    def give_hint(self, moment: Moment) -> None:
        self.hint = self._hinter.suggested(moment)

    def with_novelty(self, page: Page) -> Page:
        novelty = self.novelties.current
        if not novelty:
            return page
        link = [Button("lesson", say("play.button.lesson"))] if example_of(novelty.rule) else []
        told = Paragraph(novelty.text, "note", novelty.rule)
        return page._replace(paragraphs=[*page.paragraphs, told], answers=link)

    def page(self, moment: Moment) -> Page:
        """For the player who is to decide."""
        state = moment.state
        paragraphs, buttons = [], [button("do_it" if self.hint else "hint")]
        if self._objection:
            rule = "turn.check" if self._objection == "key" else "main.any-number"
            paragraphs.append(Paragraph(say(f"play.nudge.{self._objection}"), "mistake", rule))
            buttons.append(Button("end_anyway", say("play.button.end_anyway")))
        elif state.step == "house" and not moment.question:
            # The house decides what can be done about a key, so the end of the turn would be too late to speak.
            if self._stoppable is None:
                self._stoppable = could_stop_key(moment, state.active)
            paragraphs += [Paragraph(say("play.stoppable"), "task", "turn.check")] if self._stoppable else []
        elif state.step == "setup":
            paragraphs.append(Paragraph(say("play.mulligan"), "task", "setup.mulligan"))
        if self.hint:
            paragraphs.append(Paragraph(advice(self.hint, moment), "hint"))
        pointed_at = guiding.pointed_at(self.hint, moment) if self.hint else ()
        page = Page(paragraphs, buttons, locked=False, spotlight=pointed_at)
        return page if self._objection or self.hint else self.with_novelty(page)
