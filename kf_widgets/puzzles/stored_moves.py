"""A scripted move as JSON data, such as ["play", "pound", "dust-imp"]. On a puzzle's table, an id means one card."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.records import Move
from kf_widgets.engine.situation import Situation
from kf_widgets.game.choice import Option
from kf_widgets.puzzles.goals import script_name
from kf_widgets.scripts.moves import ScriptedMove

StoredMove = Sequence[str | int]
_RENAMED = {"house": "choose_house", "end": "end_turn", "tide": "raise_tide", "prophecy": "prophesy"}
# These name no card and no house.
BARE_METHODS = ("end_turn", "raise_tide")
_METHODS = ("play", "discard", "reap", "fight", "action", "unstun", *_RENAMED.values())


def stored_move(move: Move, asked: Iterable[tuple[Situation, int]]) -> StoredMove:
    """`asked` has each question of the move, with the number of its answer."""
    options = (Option(each, number, each.question.answers[number]) for each, number in asked if each.question)
    return [_RENAMED.get(move.kind, move.kind), *filter(None, [move.subject]), *map(_stored_answer, options)]


def _stored_answer(option: Option) -> str | int:
    if option.card:
        return option.card.id
    return option.word or int(option.value.slot if option.kind == "spot" else option.value)


def are_moves(moves: Iterable[StoredMove]) -> bool:
    """Nothing but a move may be called on a game."""
    return all(
        move[0] in _METHODS and (len(move) > 1 or move[0] in BARE_METHODS) and all(type(x) in (str, int) for x in move)
        for move in moves
    )


def scripted(move: StoredMove) -> ScriptedMove:
    method, *arguments = move
    return ScriptedMove(str(method), tuple(script_name(str(each)) if each in LIBRARY else each for each in arguments))
