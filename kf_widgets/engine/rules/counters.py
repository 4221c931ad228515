"""Putting counters and statuses on cards, and taking them off."""

from __future__ import annotations

from kf_widgets.engine.cards import Card
from kf_widgets.engine.run import Run
from kf_widgets.engine.tokens import TOKENS


def put(run: Run, token: str, card: Card, count: int = 1, rule: str | None = None) -> None:
    state, entry = run.state, TOKENS[token]
    if not (entry.is_status and card in state.holding(token)):
        state.add_tokens(token, card, count)
        if entry.told_as:
            run.tell(entry.told_as, rule or entry.rule, state.in_play[card], (card,))
        else:
            run.tell("token_placed", rule or entry.rule, state.in_play[card], (card,), count, detail=token)


def take_off(run: Run, token: str, card: Card) -> None:
    """All of them."""
    state = run.state
    if count := state.holding(token).get(card, 0):
        state.set_tokens(token, card, 0)
        run.tell("token_removed", TOKENS[token].rule, state.in_play[card], (card,), count, detail=token)
