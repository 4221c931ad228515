"""Every reason against a move or a target, as an answer with a title and what it rests on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from kf_widgets.engine.state import State
from kf_widgets.game.reasons import Reason
from kf_widgets.text.language import say
from kf_widgets.text.trust import trust_notes


class MoveVerdict(NamedTuple):
    """With no `parts`, the move is allowed."""

    title: str
    parts: tuple[Reason, ...]
    notes: tuple[str, ...]

    def __repr__(self) -> str:
        return "\n".join([self.title, *(f"  {part!r}" for part in self.parts), *self.notes])


def verdict(state: State, attempt: str, reasons: Sequence[Reason], handle: int | None = None) -> MoveVerdict:
    """`attempt` names the move in words, and `handle` is its card's."""
    involved = {handle, *(reason.by for reason in reasons)}
    notes = trust_notes(
        (reason.rule for reason in reasons), (card.id for card in state.place if card.handle in involved)
    )
    return MoveVerdict(say("lab.forbidden" if reasons else "lab.allowed", move=attempt), tuple(reasons), tuple(notes))
