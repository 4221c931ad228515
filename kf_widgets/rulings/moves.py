"""A ruling's moves. Each can be made on a game, said in words, and written as the call that makes it."""

from __future__ import annotations

from dataclasses import dataclass, field

from kf_widgets.engine.cards import HOUSES
from kf_widgets.game.game import Game
from kf_widgets.rulings.spelling import call, card_ids, local_title
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name

Argument = str | int


def label(argument: Argument) -> str:
    if isinstance(argument, int):
        return str(argument)
    if argument in card_ids():
        return local_title(argument)
    return house_name(argument) if argument in HOUSES else say(f"words.answer.{argument}")


@dataclass(frozen=True)
class ScriptedMove:
    method: str
    arguments: tuple[Argument, ...] = ()
    named: dict[str, Argument] = field(default_factory=dict)

    def make(self, game: Game) -> None:
        getattr(game, self.method)(*self.arguments, **self.named)

    def code(self) -> str:
        return call(f"game.{self.method}", *self.arguments, **self.named)

    def words(self) -> str:
        labels = [label(each) for each in self.arguments]
        subject = "" if self.method == "end_turn" else labels.pop(0)
        return " → ".join([say(f"rulings.move.{self.method}", subject=subject), *labels])


def play(card: str, *answers: Argument, flank: Argument | None = None) -> ScriptedMove:
    return ScriptedMove("play", (card, *answers), {} if flank is None else {"flank": flank})


def discard(card: str) -> ScriptedMove:
    return ScriptedMove("discard", (card,))


def reap(card: str, *answers: Argument) -> ScriptedMove:
    return ScriptedMove("reap", (card, *answers))


def fight(card: str, target: str, *answers: Argument) -> ScriptedMove:
    return ScriptedMove("fight", (card, target, *answers))


def action(card: str, *answers: Argument) -> ScriptedMove:
    return ScriptedMove("action", (card, *answers))


def unstun(card: str) -> ScriptedMove:
    return ScriptedMove("unstun", (card,))


def choose(answer: Argument, *more: Argument) -> ScriptedMove:
    return ScriptedMove("choose", (answer, *more))


def choose_house(house: str, *answers: Argument) -> ScriptedMove:
    return ScriptedMove("choose_house", (house, *answers))


def end_turn(*answers: Argument) -> ScriptedMove:
    return ScriptedMove("end_turn", answers)
