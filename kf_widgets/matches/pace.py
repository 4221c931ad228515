"""How a bot's moves are told, how fast, and the controls by which a person changes that."""

from __future__ import annotations

from kf_widgets.engine.cards import Card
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
UNTOLD = frozenset(("ended_step", "readied_all", "entered_exhausted", "hand_full"))
ROUTINE_DRAWS = ("draw.to-six", "setup.starting-hands")
WORTH_TELLING = (
    "forge.mandatory",
    "turn.check",
    "damage.destroys",
    "aember.steal",
    "capture.take",
    "tide.raise",
    "prophecy.fulfill",
)


def latest_move(moment: Moment, numbered: bool = False) -> list[Paragraph]:
    """The move just made, in a few lines."""
    events = (event for event in moment.events if event.kind not in UNTOLD and event.rule not in ROUTINE_DRAWS)
    lines = [log_line(event, moment.state.turn, 0, False, numbered) for event in events]
    return [Paragraph(line.text) for line in telling(lines, WORTH_TELLING)]


def cards_played(moment: Moment) -> list[Card]:
    """By the move just made, with any that a prophecy turned up. One card can play others."""
    return [card for event in moment.events if event.kind in ("played", "fulfilled") for card in event.cards]


def read_out(moment: Moment) -> list[Paragraph]:
    """What the cards just played say, since an action is gone at once."""
    texts = ((title(card), " ".join(card_text(card.printed))) for card in cards_played(moment))
    return [Paragraph(f"**{name}** — {text}") for name, text in texts if text]


class Pace:
    def __init__(self) -> None:
        self.speed = 2
        self.paused = False

    def delay(self, text: str, glances: int = 1) -> float | None:
        """Seconds for which a move that is told in this text stays in view, or None to wait for a click."""
        return None if self.paused else SHARES[self.speed] * (SECONDS_TO_LOOK * glances + len(text) / LETTERS_A_SECOND)

    def after(self, moment: Moment) -> float | None:
        told = " ".join(each.text for each in (*latest_move(moment), *read_out(moment)))
        return self.delay(told, glances=max(1, len(cards_played(moment))))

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
