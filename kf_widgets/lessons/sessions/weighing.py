"""Choosing among options, and then seeing how each did over many deals."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.guide import Button, Page, Paragraph, Verdict, button
from kf_widgets.lessons.sessions.base import Session
from kf_widgets.lessons.strategy import Odds, Prospect
from kf_widgets.scripts.story import Story, play_out, starting_point
from kf_widgets.text.language import say


class Weighing(Session):
    def __init__(self, odds: Odds) -> None:
        self.odds = odds
        super().__init__(odds, starting_point(odds.start))
        self.chosen: str | None = None
        self._hinted = False

    def _page(self) -> Page:
        return self._question() if self.chosen is None else self._findings(self.chosen)

    def _question(self) -> Page:
        odds = self.odds
        paragraphs = [Paragraph(odds.words("task"), "task")]
        buttons = [Button("deck", say("odds.read_deck"), primary=True)] if odds.deck else []
        if self._hinted:
            paragraphs.append(Paragraph(odds.words("hint"), "hint"))
        else:
            buttons.append(button("hint"))
        answers = [Button(f"answer:{name}", odds.words(f"options.{name}")) for name in odds.options]
        return Page(paragraphs, buttons, answers, spotlight=odds.spotlight)

    def _findings(self, chosen: str) -> Page:
        odds, right = self.odds, chosen == self.odds.best
        verdict = Paragraph(odds.words("success"), "success") if right else Paragraph(odds.feedback(chosen), "mistake")
        marks: dict[str, Verdict] = {chosen: "wrong", odds.best: "right"}
        answers = [
            Button(f"answer:{name}", self._result(name), disabled=True, state=marks.get(name)) for name in odds.options
        ]
        method = Paragraph(odds.words("measured", deals=odds.deals))
        return Page([verdict, method], [button("again", primary=not right)], answers, ending="won" if right else "seen")

    def _result(self, name: str) -> str:
        odds = self.odds
        option, total = odds.words(f"options.{name}"), odds.options[name].total
        if isinstance(odds.measure, Prospect):
            return say("odds.share", option=option, n=total, deals=odds.deals)
        average = f"{total / odds.deals:.1f}".replace(".", say("simulation.decimal_mark"))
        return say("odds.average", option=option, average=average)

    def after_move(self) -> None:
        """The table is only to be looked at, so a typed move is taken back."""
        self._steer(self.start)

    def on_hint(self) -> None:
        self._hinted = True

    def on_answer(self, name: str) -> None:
        """Unlike a prediction, this has no review, so only the best option finishes it."""
        self.chosen = name
        self.finished |= name == self.odds.best
        self.ended_wrong = name != self.odds.best
        self.missed |= self.ended_wrong

    def on_again(self) -> None:
        self.chosen, self._hinted = None, False

    def _stories_to_study(self, known: bool) -> Sequence[Story]:
        return [Story(self.start, self.start)]

    def _text_form(self) -> Sequence[str]:
        return self._opening_and_digest(play_out(self.start, self.odds.options[self.odds.best].moves))
