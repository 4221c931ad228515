"""Scripted moves, for solutions, mistakes and demonstrations. Each reads like the call on `Game` that it makes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Game, Seating
from kf_widgets.game.naming import Answer
from kf_widgets.text.errors import IllegalMove


class LessonMove(NamedTuple):
    name: str
    make: Callable[[Game], None]

    def __repr__(self) -> str:
        return self.name


def choose_house(house: str, *answers: Answer) -> LessonMove:
    return LessonMove(f"choose_house({house!r})", lambda game: game.choose_house(house, *answers))


def play(card: str, *answers: Answer, flank: str | int = "right") -> LessonMove:
    return LessonMove(f"play({card!r})", lambda game: game.play(card, *answers, flank=flank))


def discard(card: str, *answers: Answer) -> LessonMove:
    return LessonMove(f"discard({card!r})", lambda game: game.discard(card, *answers))


def reap(card: str, *answers: Answer) -> LessonMove:
    return LessonMove(f"reap({card!r})", lambda game: game.reap(card, *answers))


def fight(card: str, target: str | None = None, *answers: Answer) -> LessonMove:
    return LessonMove(f"fight({card!r}, {target!r})", lambda game: game.fight(card, target, *answers))


def action(card: str, *answers: Answer) -> LessonMove:
    return LessonMove(f"action({card!r})", lambda game: game.action(card, *answers))


def unstun(card: str, *answers: Answer) -> LessonMove:
    return LessonMove(f"unstun({card!r})", lambda game: game.unstun(card, *answers))


def end_turn(*answers: Answer) -> LessonMove:
    return LessonMove("end_turn()", lambda game: game.end_turn(*answers))


def choose(answer: Answer, *more: Answer) -> LessonMove:
    return LessonMove(f"choose({answer!r})", lambda game: game.choose(answer, *more))


def game_at(moment: Moment, reveal: bool = False) -> Game:
    """A game at this moment, seen from the learner's seat."""
    return Game.at(moment, Seating(viewer=0, reveal=reveal))


class Played(NamedTuple):
    """Where a script got to, and the refusal that stopped it, if one did."""

    moment: Moment
    refusal: IllegalMove | None = None


def play_out(start: Moment, steps: Iterable[LessonMove], then: Callable[[Moment], Moment] | None = None) -> Played:
    """Make the steps in turn. `then` runs after each, to let an opponent reply."""
    moment = start
    for step in steps:
        game = game_at(moment, reveal=True)
        try:
            step.make(game)
        except IllegalMove as refusal:
            return Played(moment, refusal)
        moment = then(game.moment) if then else game.moment
    return Played(moment)
