"""The kind of lesson that is a drawing of real cards and tokens, in which the learner finds one thing after another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kf_widgets.game.game import Game
from kf_widgets.guide import Paragraph
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.lessons.kitchen.drawings import NUMBERS, Drawing, Piles, TableTop
from kf_widgets.lessons.sessions.base import lesson_text
from kf_widgets.scripts.moves import AnyMove
from kf_widgets.scripts.statements import Fact
from kf_widgets.scripts.story import Story, play_out, starting_point
from kf_widgets.text.language import say
from kf_widgets.text.rules import RULES


def explained(drawing: Drawing, part: str) -> Paragraph:
    text = say("kitchen.explained", name=drawing.label(part), text=drawing.explanation(part))
    return Paragraph(text, "note", drawing.parts[part])


class Errand:
    """One thing to select in a drawing. The lesson's text of this `name` asks for it."""

    name: str
    drawing: Drawing

    @property
    def answer(self) -> str:
        raise NotImplementedError

    @property
    def played(self) -> Story | None:
        """What the engine plays to know the answer, if it takes the engine."""
        return None

    def reply(self, part: str) -> Paragraph:
        """To the selection of any part, right or wrong."""
        return explained(self.drawing, part)

    def miss(self, part: str) -> Paragraph:
        """To the selection of a wrong part, while the question is open."""
        reply = self.reply(part)
        return reply._replace(text=say("kitchen.keep_looking", text=reply.text))


@dataclass
class Find(Errand):
    drawing: Drawing
    part: str

    def __post_init__(self) -> None:
        self.name = self.part

    @property
    def answer(self) -> str:
        return self.part


@dataclass
class Chore(Find):
    """Do by hand, with this `part` of the table, what the engine does next."""

    drawing: TableTop

    def __post_init__(self) -> None:
        self.name = self.drawing.until

    @property
    def played(self) -> Story:
        return self.drawing.story

    def reply(self, part: str) -> Paragraph:
        line = self.drawing.next_line
        return Paragraph(line.text, "note", line.rule) if part == self.answer else super().reply(part)


@dataclass
class Tally(Errand):
    """Pick the pile that `fact` comes to after the `script`. The `rule` says why."""

    name: str
    drawing: Piles
    start: Game
    script: Sequence[AnyMove]
    fact: Fact
    rule: str

    @property
    def played(self) -> Story:
        return play_out(starting_point(self.start), self.script)

    @property
    def answer(self) -> str:
        return str(self.fact.of(self.played))

    def reply(self, part: str) -> Paragraph:
        key = "kitchen.explained" if part == self.answer else "kitchen.miscounted"
        return Paragraph(say(key, name=self.drawing.label(part), text=RULES[self.rule].text), "note", self.rule)

    def miss(self, part: str) -> Paragraph:
        """Its reply says no already."""
        return self.reply(part)


@dataclass(kw_only=True, eq=False, repr=False)
class Tour(Lesson):
    """It ends at the drawing `last`, or else stays at that of its last errand."""

    errands: Sequence[Errand]
    last: Drawing | None = None

    def drawing_at(self, errands_done: int) -> Drawing:
        if errands_done < len(self.errands):
            return self.errands[errands_done].drawing
        return self.last or self.errands[-1].drawing

    def asking(self, errand: Errand) -> str:
        return self.words(errand.name, **NUMBERS)

    def text_form(self) -> str:
        """What it asks, all that it explains, and a digest of whatever the engine plays for it."""
        drawings = [errand.drawing for errand in self.errands]
        told = [explained(each, part).text for each in drawings for part in each.parts if each.explanation(part)]
        digests = [say("lesson.digest", digest=each.played.digest()) for each in self.errands if each.played]
        lines = dict.fromkeys([*map(self.asking, self.errands), *told, *digests])
        return lesson_text(self, [line.replace("**", "") for line in lines])
