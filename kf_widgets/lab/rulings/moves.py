"""A ruling's moves. Each can be made on a game, said in words, and written as the call that makes it."""

from __future__ import annotations

from dataclasses import dataclass, field

from kf_widgets.engine.cards import HOUSES
from kf_widgets.game.game import Game
from kf_widgets.lab.rulings.spelling import call, card_ids, local_title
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
class Move:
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


def play(card: str, *answers: Argument, flank: Argument | None = None) -> Move:
    return Move("play", (card, *answers), {} if flank is None else {"flank": flank})


def discard(card: str) -> Move:
    return Move("discard", (card,))


def reap(card: str, *answers: Argument) -> Move:
    return Move("reap", (card, *answers))


def fight(card: str, target: str, *answers: Argument) -> Move:
    return Move("fight", (card, target, *answers))


def action(card: str, *answers: Argument) -> Move:
    return Move("action", (card, *answers))


def unstun(card: str) -> Move:
    return Move("unstun", (card,))


def choose(answer: Argument, *more: Argument) -> Move:
    return Move("choose", (answer, *more))


def choose_house(house: str, *answers: Argument) -> Move:
    return Move("choose_house", (house, *answers))


def end_turn(*answers: Argument) -> Move:
    return Move("end_turn", answers)
