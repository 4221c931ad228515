"""Moves as data. Each can be made on a game, said in words, and written as the call that makes it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from kf_widgets.game.game import Game
from kf_widgets.game.naming import Answer
from kf_widgets.scripts.spelling import call, label
from kf_widgets.text.language import say


@dataclass(frozen=True, repr=False)
class ScriptedMove:
    """A call of one of `Game`'s methods."""

    method: str
    arguments: tuple[Answer, ...] = ()
    named: dict[str, Answer] = field(default_factory=dict)

    def make(self, game: Game) -> None:
        getattr(game, self.method)(*self.arguments, **self.named)

    def code(self) -> str:
        return f"game.{self!r}"

    def words(self) -> str:
        if (self.method, self.arguments) == ("choose_house", (None,)):
            return say("words.move.house")
        labels = [label(each) for each in self.arguments if each is not None]
        subject = labels.pop(0) if labels and self.method not in ("end_turn", "raise_tide") else "—"
        return " → ".join([say(f"moves.{self.method}", subject=subject), *labels])

    def __repr__(self) -> str:
        return call(self.method, *self.arguments, **self.named)


@dataclass(frozen=True)
class Tactic:
    """Play that can't be written down beforehand, since `make` looks at the table to decide it."""

    make: Callable[[Game], None]


AnyMove = ScriptedMove | Tactic


def choose_house(house: str | None, *answers: Answer) -> ScriptedMove:
    return ScriptedMove("choose_house", (house, *answers))


def play(card: str, *answers: Answer, flank: str | int | None = None) -> ScriptedMove:
    return ScriptedMove("play", (card, *answers), {} if flank is None else {"flank": flank})


def discard(card: str, *answers: Answer) -> ScriptedMove:
    return ScriptedMove("discard", (card, *answers))


def reap(card: str, *answers: Answer) -> ScriptedMove:
    return ScriptedMove("reap", (card, *answers))


def fight(card: str, target: str | None = None, *answers: Answer) -> ScriptedMove:
    return ScriptedMove("fight", (card,) if target is None and not answers else (card, target, *answers))


def action(card: str, *answers: Answer) -> ScriptedMove:
    return ScriptedMove("action", (card, *answers))


def unstun(card: str, *answers: Answer) -> ScriptedMove:
    return ScriptedMove("unstun", (card, *answers))


def raise_tide(*answers: Answer) -> ScriptedMove:
    return ScriptedMove("raise_tide", answers)


def prophesy(prophecy: str, *answers: Answer) -> ScriptedMove:
    return ScriptedMove("prophesy", (prophecy, *answers))


def end_turn(*answers: Answer) -> ScriptedMove:
    return ScriptedMove("end_turn", answers)


def choose(answer: Answer, *more: Answer) -> ScriptedMove:
    return ScriptedMove("choose", (answer, *more))
