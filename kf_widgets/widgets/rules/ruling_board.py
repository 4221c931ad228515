"""A board with a ruling, or a rule's example, in its guide."""

from __future__ import annotations

from kf_widgets.examples.example import Example
from kf_widgets.game.game import Game
from kf_widgets.guide import Button, Guide, Paragraph
from kf_widgets.rulings import Ruling
from kf_widgets.rulings.ruling import Stop
from kf_widgets.text.language import say
from kf_widgets.text.rules import RULES
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.base.linking import link_to
from kf_widgets.widgets.board.board import Board


class RulingBoard(Board):
    """Play both sides, or `press` "show", "next", "back", "again", "vary" (the variation), "original" and "lab".

    An example is stepped through like a ruling, but has no question to answer and no variation.
    """

    def __init__(self, ruling: Ruling | Example, alone: bool = False) -> None:
        """An example that stands `alone`, and not beneath its rule, states the rule too."""
        self._alone = alone
        game = self._begin(ruling, varied=False)
        super().__init__(game, viewer=0, reveal=True, guide=self._guide())
        self.on_guide(self._pressed)

    def show(self, ruling: Ruling | Example, varied: bool = False) -> None:
        """Put a ruling, its variation or an example on this board."""
        with self.hold_sync():
            self.game = self._begin(ruling, varied)
            self.guide = self._guide()

    def _begin(self, ruling: Ruling | Example, varied: bool) -> Game:
        self.ruling, self.varied = ruling, varied
        self._stops = (ruling.variation if varied and isinstance(ruling, Ruling) else ruling.case).stops()
        # The stop whose answer shows, or None while the question does.
        self._at: int | None = None
        return self._stops[0].game.fork()

    @property
    def _kind(self) -> str:
        return "example" if isinstance(self.ruling, Example) else "variation" if self.varied else "ruling"

    def _pressed(self, name: str, _value: object) -> None:
        if name == "lab":
            self.visit(f"lab/{self._kind}/{self.ruling.slug if isinstance(self.ruling, Ruling) else self.ruling.rule}")
        elif name in ("again", "vary", "original"):
            self.show(self.ruling, varied=self.varied if name == "again" else name == "vary")
        elif self._at is None:
            # What is claimed before any move needs the table as it starts.
            self._go_to(0 if self._stops[0].claims else 1)
        else:
            self._go_to(self._at + (1 if name == "next" else -1))

    def _go_to(self, number: int) -> None:
        while self.game.can_undo:
            self.game.undo()
        for stop in self._stops[1 : number + 1]:
            if stop.move:
                stop.move.make(self.game)
        self._at = number
        self.guide = self._guide()

    def _game_moved(self, _change: object = None) -> None:
        """Whoever reaches the ruling's last position by their own moves has earned its answer."""
        with self.hold_sync():
            super()._game_moved()
            last = len(self._stops) - 1
            self._at = last if last and self.game.position() == self._stops[last].game.position() else None
            self.guide = self._guide()

    def _language_changed(self, change: object) -> None:
        with self.hold_sync():
            self.guide = self._guide()
            super()._language_changed(change)

    def _guide(self) -> Guide:
        progress = [say(f"rulings.board.{self._kind}")]
        last = len(self._stops) - 1
        if self._at and last > 1:
            progress.append(say("rulings.board.step", number=self._at, total=last))
        other_case = {"ruling": ["vary"], "variation": ["original"], "example": []}[self._kind]
        if self._at is None:
            paragraphs, names = self._question(), ["show", *other_case]
        elif self._at < last:
            paragraphs = [*self._verdict(), *self._told(self._stops[self._at])]
            names = ["next", "back" if self._at else "again"]
        else:
            paragraphs = self._answer(self._stops[last])
            names = [*(other_case or ["again"]), "back" if last > 1 else "again"]
        buttons = [Button(name, self._label(name), primary=name == names[0]) for name in dict.fromkeys(names)]
        buttons.append(Button("lab", say("lab.open")))
        return Guide(title=self.ruling.title, progress=" · ".join(progress), paragraphs=paragraphs, buttons=buttons)

    def _label(self, button: str) -> str:
        return say(f"rulings.board.{'show_me' if (self._kind, button) == ('example', 'show') else button}")

    def _task(self) -> Paragraph:
        if isinstance(self.ruling, Example):
            return Paragraph(self.ruling.watch, tone="task")
        return Paragraph(self.ruling.words("change") if self.varied else self.ruling.question, tone="task")

    def _question(self) -> list[Paragraph]:
        paragraphs = [self._task()]
        if self._alone and isinstance(self.ruling, Example):
            paragraphs.insert(0, Paragraph(RULES[self.ruling.rule].text, rule=self.ruling.rule))
        if moves := self._moves():
            paragraphs.append(Paragraph("\n".join([f"**{say('rulings.board.try_it')}**", *moves])))
        return paragraphs

    def _moves(self) -> list[str]:
        return [f"{number}. {stop.words()}" for number, stop in enumerate(self._stops) if stop.move]

    def _verdict(self) -> list[Paragraph]:
        if isinstance(self.ruling, Example):
            return [self._task()]
        return [] if self.varied else [Paragraph(f"**{self.ruling.words('verdict')}**")]

    def _told(self, stop: Stop) -> list[Paragraph]:
        """The move, and each claim as the engine has just judged it."""
        paragraphs = [Paragraph(stop.words())] if stop.move else []
        if true := [each.claim(stop.story) for each in stop.claims if each.holds(stop.story)]:
            paragraphs.append(Paragraph("\n".join(true), tone="success"))
        false = (each.claim(stop.story) for each in stop.claims if not each.holds(stop.story))
        return paragraphs + [Paragraph(say("rulings.board.disagrees", claim=x), tone="mistake") for x in false]

    def _answer(self, stop: Stop) -> list[Paragraph]:
        ruling, claims = self.ruling, self._told(stop._replace(move=None))
        if isinstance(ruling, Example):
            return [self._task(), *self._told(stop)]
        if self.varied:
            return [self._task(), Paragraph(ruling.words("result")), *claims]
        answer = Paragraph(f"**{ruling.words('verdict')}** {ruling.words('reason')}", rule=ruling.rules[0])
        caveats = [Paragraph(text, tone="hint", rule=rule) for rule, text in ruling.caveats.items()]
        return [answer, *caveats, Paragraph(ruling.source), *claims]

    def describe(self) -> Parts:
        """An example has no link of its own: its rule has one."""
        link = link_to("ask", open=f"{self._kind}/{self.ruling.slug}") if isinstance(self.ruling, Ruling) else {}
        return super().describe() | link

    def __repr__(self) -> str:
        told = (paragraph["text"].replace("**", "") for paragraph in self.guide["paragraphs"])
        return "\n".join([self.ruling.title, *told, super().__repr__()])
