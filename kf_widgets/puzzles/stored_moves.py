"""A scripted move as JSON data, such as ["play", "pound", "dust-imp"].

On a puzzle's table, an id means one card, until a token creature or a copy comes to look like another.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Trigger
from kf_widgets.engine.records import Move
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.state import State
from kf_widgets.game.choice import Option
from kf_widgets.puzzles.goals import script_name
from kf_widgets.scripts.moves import ScriptedMove

StoredMove = Sequence[str | int]
_RENAMED = {"house": "choose_house", "end": "end_turn", "tide": "raise_tide", "prophecy": "prophesy"}
# These name no card and no house.
BARE_METHODS = ("end_turn", "raise_tide")
_METHODS = ("play", "discard", "reap", "fight", "action", "unstun", *_RENAMED.values())


def stored_move(move: Move, asked: Iterable[tuple[Situation, int]], before: State | None = None) -> StoredMove:
    """`asked` has each question of the move, with the number of its answer.

    Given the state `before` it, a card that looks like another in play has its handle too, as in "grunt#1100".
    """
    subject = _stored_card(move.card, before) if move.card else move.subject
    options = (Option(each, number, each.question.answers[number]) for each, number in asked if each.question)
    answers = (_stored_answer(option, option.moment.state if before else None) for option in options)
    return [_RENAMED.get(move.kind, move.kind), *filter(None, [subject]), *answers]


def _stored_card(card: Card, state: State | None) -> str:
    looks_alike = state and any(each is not card and each.printed is card.printed for each in state.in_play)
    return f"{card.id}#{card.handle}" if looks_alike else card.id


def _stored_answer(option: Option, state: State | None) -> str | int:
    value = option.value.source.card if isinstance(option.value, Trigger) else option.value
    if isinstance(value, Card):
        return _stored_card(value, state)
    return option.word or int(value.slot if option.kind == "spot" else value)


def is_same_move(one: StoredMove, other: StoredMove) -> bool:
    """One that is stored without handles is the same as any with them."""
    plain, other_plain = ([x.partition("#")[0] if isinstance(x, str) else x for x in move] for move in (one, other))
    return one in (other, other_plain) or plain == other


def are_moves(moves: Iterable[StoredMove]) -> bool:
    """Nothing but a move may be called on a game."""
    return all(
        move[0] in _METHODS and (len(move) > 1 or move[0] in BARE_METHODS) and all(type(x) in (str, int) for x in move)
        for move in moves
    )


def scripted(move: StoredMove) -> ScriptedMove:
    method, *arguments = move
    return ScriptedMove(str(method), tuple(script_name(str(each)) if each in LIBRARY else each for each in arguments))
