"""How a bot's moves are told, how fast, and the controls by which a person changes that."""

from __future__ import annotations

from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.game.log import log_line
from kf_widgets.guide import Button, Control, Page, Paragraph, telling
from kf_widgets.text.card_text import card_text
from kf_widgets.text.language import say
from kf_widgets.text.names import title

SECONDS_TO_LOOK = 1.2
LETTERS_A_SECOND = 45
# At each speed, the share of that time which is given.
SHARES = {1: 1.6, 2: 1.0, 3: 0.5, 4: 0.2}
UNTOLD = frozenset(("ended_step", "readied_all", "entered_exhausted", "hand_full", "drew"))
WORTH_TELLING = ("forge.mandatory", "turn.check", "damage.destroys", "aember.steal", "capture.take")


def latest_move(moment: Moment) -> list[Paragraph]:
    """The move just made, in a few lines. A card that was played is read out, since an action is gone at once."""
    lines = [log_line(event, moment.state.turn, 0, False) for event in moment.events if event.kind not in UNTOLD]
    told = [Paragraph(line.text) for line in telling(lines, WORTH_TELLING)]
    played = next((event.card for event in moment.events if event.kind == "played"), None)
    if played and (text := card_text(played.printed)):
        told.insert(1, Paragraph(f"**{title(played)}** — {' '.join(text)}"))
    return told


class Pace:
    def __init__(self) -> None:
        self.speed = 2
        self.paused = False

    def delay(self, text: str) -> float | None:
        """Seconds for which a move that is told in this text stays in view, or None to wait for a click."""
        return None if self.paused else SHARES[self.speed] * (SECONDS_TO_LOOK + len(text) / LETTERS_A_SECOND)

    def after(self, moment: Moment) -> float | None:
        return self.delay(" ".join(each.text for each in latest_move(moment)))

    def page(self, moment: Moment, notes: list[Paragraph]) -> Page:
        """The guide during a bot's turn."""
        card = moment.action.card if isinstance(moment.action, Move) else None
        return Page(
            [*latest_move(moment), *notes] or [Paragraph(say("play.watch"))],
            self.buttons(),
            controls=self.controls(),
            locked=False,
            spotlight=[card.handle] if card and card in moment.state.in_play else (),
        )

    def buttons(self) -> list[Button]:
        return [
            Button("pause", say("coach.resume" if self.paused else "coach.pause")),
            Button("step", say("coach.step"), primary=self.paused),
            Button("skip", say("coach.skip")),
        ]

    def controls(self) -> list[Control]:
        return [Control("speed", say("coach.speed"), self.speed, min(SHARES), max(SHARES))]
