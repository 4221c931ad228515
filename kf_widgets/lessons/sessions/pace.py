"""How fast a bot's moves are shown, and the controls by which a person changes that."""

from __future__ import annotations

from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.guide import Button, Control, Page, Paragraph
from kf_widgets.lessons.sessions.guiding import latest_move
from kf_widgets.text.language import say

SECONDS_TO_LOOK = 1.2
LETTERS_A_SECOND = 45
# At each speed, the share of that time which is given.
SHARES = {1: 1.6, 2: 1.0, 3: 0.5, 4: 0.2}


class Pace:
    def __init__(self) -> None:
        self.speed = 2
        self.paused = False

    def delay(self, text: str) -> float | None:
        """Seconds for which a move that is told in this text stays in view, or None to wait for a click."""
        return None if self.paused else SHARES[self.speed] * (SECONDS_TO_LOOK + len(text) / LETTERS_A_SECOND)

    def after(self, moment: Moment) -> float | None:
        return self.delay(" ".join(each.text for each in latest_move(moment)))

    def page(self, moment: Moment, notes: list[Paragraph], waiting: str, progress: str) -> Page:
        """The guide during a bot's turn. `waiting` is said when there is nothing to tell yet."""
        card = moment.action.card if isinstance(moment.action, Move) else None
        return Page(
            [*latest_move(moment), *notes] or [Paragraph(waiting)],
            self.buttons(),
            controls=self.controls(),
            progress=progress,
            locked=False,
            spotlight=[str(card.handle)] if card and card in moment.state.in_play else (),
        )

    def buttons(self) -> list[Button]:
        return [
            Button("pause", say("coach.resume" if self.paused else "coach.pause")),
            Button("step", say("coach.step"), primary=self.paused),
            Button("skip", say("coach.skip")),
        ]

    def controls(self) -> list[Control]:
        return [Control("speed", say("coach.speed"), self.speed, min(SHARES), max(SHARES))]
