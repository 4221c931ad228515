"""Every reason against a move or a target, as an answer with a title and what it rests on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from kf_widgets.engine.state import State
from kf_widgets.game.game import Game
from kf_widgets.game.naming import CardName
from kf_widgets.game.reasons import Reason
from kf_widgets.lab.decisions import action_label
from kf_widgets.text.language import say
from kf_widgets.text.trust import trust_notes


class MoveVerdict(NamedTuple):
    """With no `parts`, the move is allowed."""

    title: str
    parts: tuple[Reason, ...]
    notes: tuple[str, ...]

    def __repr__(self) -> str:
        return "\n".join([self.title, *(f"  {part!r}" for part in self.parts), *self.notes])


def why_not(game: Game, kind: str, card: CardName | None = None, target: CardName | None = None) -> MoveVerdict:
    """As `game.why_not`, with the move named, and with what the answer rests on."""
    state, reasons = game.moment.state, game.why_not(kind, card, target)
    if kind == "choose":
        assert card is not None
        named = game.find(card)
        return _verdict(state, say("lab.target", card=named.title), reasons, named.handle)
    move = game.named_move(kind, card)
    label = action_label(move) + ("" if target is None else f" → {game.find(target).title}")
    return _verdict(state, label, reasons, move.card.handle if move.card else None)


def _verdict(state: State, attempt: str, reasons: Sequence[Reason], handle: int | None) -> MoveVerdict:
    """`attempt` names the move in words, and `handle` is its card's."""
    involved = {handle, *(reason.by for reason in reasons)}
    notes = trust_notes(
        (reason.rule for reason in reasons), (card.id for card in state.place if card.handle in involved)
    )
    return MoveVerdict(say("lab.forbidden" if reasons else "lab.allowed", move=attempt), tuple(reasons), tuple(notes))
