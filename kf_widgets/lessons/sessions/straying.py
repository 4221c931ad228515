"""What a learner is told when they make a legal move that is not the one asked for."""

from __future__ import annotations

from typing import NamedTuple

from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.guide import Paragraph
from kf_widgets.scripts.moves import AnyMove, ScriptedMove, choose_house, end_turn
from kf_widgets.scripts.spelling import english_title, label
from kf_widgets.scripts.story import name_of
from kf_widgets.text.language import say


def _scripted(moment: Moment) -> ScriptedMove | None:
    """The latest move as far as it has got, with the cards that were picked in it, if a script can say it."""
    match moment.action:
        case Move(kind="end"):
            return end_turn()
        case Move(kind="house", house=str(house)):
            return choose_house(house)
        case Move(kind="play" | "discard" | "reap" | "fight" | "action" | "unstun" as kind, card=card):
            picks = (answer for _, answer in moment.given_answers() if isinstance(answer, Card))
            return ScriptedMove(kind, tuple(english_title(name_of(each)) for each in (card, *picks)))
    return None


def _on_another_card(made: ScriptedMove, asked: ScriptedMove) -> bool:
    if made.method != asked.method or made.method == "choose_house":
        return False
    return any(label(one) != label(other) for one, other in zip(made.arguments, asked.arguments, strict=False))


class Stray(NamedTuple):
    """The move that led to `made` was taken back, since the lesson has `asked` for another."""

    made: Moment
    asked: AnyMove

    def paragraph(self) -> Paragraph:
        made, asked = _scripted(self.made), self.asked
        if made is None or not isinstance(asked, ScriptedMove) or made.words() == asked.words():
            return Paragraph(say("lesson.strayed"), "hint")
        key = "lesson.other_card" if _on_another_card(made, asked) else "lesson.other_move"
        return Paragraph(say(key, made=made.words(), asked=asked.words()), "hint")
